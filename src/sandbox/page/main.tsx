import { render } from 'preact';
import { Pane } from './pane.js';

const root = document.getElementById('panes');
if (root) {
  render(
    <>
      <Pane side="Left" firstUser="alice" />
      <Pane side="Right" firstUser="bob" />
    </>,
    root,
  );
}
