import { bigRoad } from './big-road';

const roadOf = (winners: string) =>
  bigRoad([...winners].map((each) => (each === '=' ? 'tie' : each)))
    .map(({ winner, column, row, ties }) => `${winner}${column}${row}${'='.repeat(ties)}`)
    .join(' ');

test('a change of winner starts a column, and a tie marks the win before it', () => {
  expect(roadOf('=aa=b==ba')).toBe('a00= a01= b10== b11 a20');
});

test('a long run turns at the floor, and the next turns above it', () => {
  expect(roadOf('aaaaaaaabbbbbbba')).toBe('a00 a01 a02 a03 a04 a05 a15 a25 b10 b11 b12 b13 b14 b24 b34 a20');
});
