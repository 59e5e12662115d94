import { closeAuthModal, useAppDispatch } from '@pavilion/session';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

export const READ_APART = '#read';

/** Tabs share the stored panel, so it would cover a page that a form has opened in a new one. There it is closed. */
export function useIsReadApart(): boolean {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const { pathname, hash } = useLocation();
  const isReadApart = hash === READ_APART;
  useEffect(() => {
    if (!isReadApart) return;
    dispatch(closeAuthModal());
    void navigate(pathname, { replace: true });
  }, [isReadApart, pathname, dispatch, navigate]);
  return isReadApart;
}
