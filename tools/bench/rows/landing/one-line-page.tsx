// The required stack, each library set up as a site must, around one line of text. It has no forms or socket.
import { combineReducers, configureStore, createSlice } from '@reduxjs/toolkit';
import { createApi, fetchBaseQuery } from '@reduxjs/toolkit/query/react';
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { initReactI18next, useTranslation } from 'react-i18next';
import { Provider, useSelector } from 'react-redux';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { persistReducer, persistStore } from 'redux-persist';
import storage from 'redux-persist/es/storage';

const api = createApi({ baseQuery: fetchBaseQuery({ baseUrl: '/api' }), endpoints: () => ({}) });
const app = createSlice({ name: 'app', initialState: { line: 'hello' }, reducers: {} });
const reducer = combineReducers({
  app: persistReducer({ key: 'app', storage }, app.reducer),
  api: api.reducer,
});
const store = configureStore({ reducer, middleware: (defaults) => defaults().concat(api.middleware) });
persistStore(store);
void i18next
  .use(initReactI18next)
  .init({ lng: 'en', resources: { en: { translation: { hello: 'Hello' } } } });

function Line(): ReactNode {
  const { t } = useTranslation();
  return <h1>{t(useSelector((state: ReturnType<typeof reducer>) => state.app.line))}</h1>;
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <Provider store={store}>
    <BrowserRouter>
      <Routes>
        <Route path="/" element={<Line />} />
      </Routes>
    </BrowserRouter>
  </Provider>,
);
