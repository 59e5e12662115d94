import { clientOf, repeated } from '@pavilion/api-client';
import type { supportRoutes } from '@pavilion/contract/support';

const { get, post } = clientOf<typeof supportRoutes, 'Threads'>('Threads');
const [provides, invalidates] = [['Threads'], ['Threads']] as const;

export const contactAsVisitor = repeated(post('/contact'));
export const contactAsPlayer = repeated(post('/contact/player', { invalidates }));
export const subjectQuery = get('/contact/subject', { keepUnusedDataFor: 0 });

// Reading a thread marks it as read, so the list is never kept.
export const threadsQuery = get('/contact/threads', { provides, keepUnusedDataFor: 0 });
export const threadQuery = get('/contact/threads/:id', { provides, keepUnusedDataFor: 0 });
export const continueThread = repeated(post('/contact/threads/:id', { invalidates }));
export const linkedThreadQuery = get('/contact/linked/:id', { provides, keepUnusedDataFor: 0 });
export const continueLinkedThread = repeated(post('/contact/linked/:id', { invalidates }));
