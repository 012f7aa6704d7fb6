import type { Size } from '@critical-mass/core';
import { memo } from 'react';
import { useStore } from 'zustand';
import { Board } from '../../board/Board.tsx';
import { At } from '../../board/marks.tsx';
import type { Editor } from '../model/editor.ts';
import { cameraOf } from './lens.ts';

export const RoomView = memo(function RoomView({ editor, viewport }: { editor: Editor; viewport: Size }) {
  const state = useStore(editor.store);
  const { history, gesture, cursor, pointing } = state;
  const rows = gesture?.effect.rows ?? history.draft.rows;
  const target = gesture?.effect.target;
  return (
    <Board
      picture={{ rows, kinds: history.draft.kinds }}
      camera={cameraOf(state, viewport)}
      viewport={viewport}
    >
      {target ? <At cell={target} className="target" /> : pointing && <At cell={cursor} className="cursor" />}
    </Board>
  );
});
