import { useTheme, type Theme } from '@critical-mass/ui/theme.ts';
import { usePixelRatio, useViewport } from '@critical-mass/ui/useViewport.ts';
import { useLayoutEffect, useRef, type ComponentProps, type CSSProperties, type MouseEvent } from 'react';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Scene {
  readonly theme: Theme;
  /** One CSS pixel in the drawing's units, for lines and text that keep their size on a phone. */
  readonly pixel: number;
}

interface Props extends ComponentProps<'canvas'> {
  /** The drawing's own units. The canvas keeps their proportions, at the largest size that fits. */
  width: number;
  height: number;
  label: string;
  /** Called after every render, on a cleared context that is scaled to the drawing's units. */
  draw: (context: CanvasRenderingContext2D, scene: Scene) => void;
}

/** A sharp picture. With `onKeyDown` it takes the focus, and with `onPointerDown` it takes touches from scrolling. */
export function Canvas({ width, height, label, draw, className = '', ...rest }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const shown = useViewport(ref).width;
  const ratio = usePixelRatio();
  const theme = useTheme();
  useLayoutEffect(() => {
    const context = ref.current?.getContext('2d');
    if (!context || shown === 0) return;
    const { canvas } = context;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.save();
    context.scale(canvas.width / width, canvas.height / height);
    draw(context, { theme, pixel: width / shown });
    context.restore();
  });
  return (
    <canvas
      ref={ref}
      className={`picture ${rest.onPointerDown ? 'touched' : ''} ${className}`}
      style={{ '--proportion': width / height } as CSSProperties}
      width={Math.round(shown * ratio)}
      height={Math.round((shown * ratio * height) / width)}
      role={rest.onKeyDown ? 'application' : 'img'}
      tabIndex={rest.onKeyDown && 0}
      aria-label={label}
      {...rest}
    />
  );
}

/** Where a pointer is, in the units of a drawing that is `width` wide. */
export function pointOf({ currentTarget, clientX, clientY }: MouseEvent, width: number): Point {
  const box = currentTarget.getBoundingClientRect();
  const scale = width / box.width;
  return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
}
