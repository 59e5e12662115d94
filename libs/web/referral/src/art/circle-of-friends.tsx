import type { ReactNode } from 'react';
import styles from './art.module.css';
import { Coin, Person } from './figures';

const HOST = { x: 190, y: 112 };
const FRIENDS = [
  { x: 62, y: 58, scale: 1 },
  { x: 84, y: 176, scale: 0.8 },
  { x: 298, y: 40, scale: 0.85 },
  { x: 322, y: 160, scale: 1.1 },
];

export function CircleOfFriends(): ReactNode {
  return (
    <svg className={styles.art} viewBox="0 0 380 224" aria-hidden>
      {[72, 108, 148].map((radius) => (
        <ellipse
          key={radius}
          cx={HOST.x}
          cy={HOST.y}
          rx={radius}
          ry={radius * 0.8}
          className={styles.orbit}
        />
      ))}
      {FRIENDS.map((friend) => (
        <g key={friend.x}>
          <path
            d={`M${HOST.x} ${HOST.y}Q${HOST.x} ${friend.y} ${friend.x} ${friend.y}`}
            className={styles.link}
          />
          <Person {...friend} />
        </g>
      ))}
      <Person {...HOST} scale={1.75} isHost />
      <Coin x={226} y={146} scale={1.25} />
      <Coin x={84} y={38} scale={0.7} />
      <Coin x={346} y={138} scale={0.75} />
    </svg>
  );
}
