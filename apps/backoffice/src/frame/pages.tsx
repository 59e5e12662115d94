import { buttonClass, Card, EmptyState } from '@pavilion/ui-kit';
import { Compass, Lock } from 'lucide-react';
import { type ReactElement, type ReactNode } from 'react';
import { Link, Navigate, Route, Routes } from 'react-router-dom';
import { Page, useCan, ViewBoundary } from '../kit';
import { MENU_GROUPS } from '../kit/area';
import { PAGES } from './areas';

function DeadEnd({ title, icon, why }: { title: string; icon: ReactNode; why: string }): ReactElement {
  const home = (
    <Link className={buttonClass({ variant: 'secondary' })} to="/">
      Go to the first page
    </Link>
  );
  return (
    <Page title={title}>
      <Card>
        <EmptyState icon={icon} title={why} action={home} />
      </Card>
    </Page>
  );
}

export function Pages(): ReactElement {
  const can = useCan();
  const [first] = MENU_GROUPS.flatMap((group) =>
    PAGES.filter(({ menu, needs }) => menu?.group === group && can(needs)),
  );
  return (
    <Routes>
      <Route index element={<Navigate replace to={first?.path ?? '/security'} />} />
      {PAGES.map(({ path, title, needs, View }) => (
        <Route
          key={path}
          path={path}
          element={
            <ViewBoundary key={path}>
              <title>{`${title} · Back office`}</title>
              {can(needs) ? (
                <View />
              ) : (
                <DeadEnd title={title} icon={<Lock />} why="Your roles or brands do not open this page" />
              )}
            </ViewBoundary>
          }
        />
      ))}
      <Route
        path="*"
        element={<DeadEnd title="Page not found" icon={<Compass />} why="There is nothing at this address" />}
      />
    </Routes>
  );
}
