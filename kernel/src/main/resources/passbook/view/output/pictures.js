/*
 * Brings one output of Passbook to life: pointing, pinning, zoom, folds, steps and panes.
 *
 * A picture stays an image, under a layer of invisible marks. The script touches only the output
 * that holds it, so an untrusted output on the same page stays inert, and it writes users' text
 * only as text. Html.java joins its lines, so every comment must be a block comment.
 */
(() => {
  'use strict';

  /**
   * @typedef {[box: number[], line: string, names: string[], within: string[], needs: string[],
   *     tip: string]} StoredMark
   * @typedef {{width: number, height: number, alt: string, svg: number[], marks: number[],
   *     folds: [top: number, bottom: number, label: string][]}} StoredFrame
   * @typedef {Omit<StoredFrame, 'svg' | 'marks'> & {src: string, marks: StoredMark[]}} Frame
   * @typedef {{shape: SVGElement, names: string[], within: string[], needs: string[], tip: string,
   *     view: View}} Mark
   * @typedef {{root: Element, port: HTMLElement, note: HTMLElement, marks: Mark[]}} View
   */

  const STYLE = `
    .pb-bar{display:flex;flex-wrap:wrap;gap:6px;align-items:center;margin:2px 0}
    .pb-bar input{flex:1;max-width:480px}
    .pb-bar button,.pb-fold,.pb-bar select{font:12px sans-serif;color:CanvasText;background:Canvas;
      border:1px solid #999;border-radius:3px;padding:1px 7px;cursor:pointer}
    .pb-view{position:relative;min-width:0}
    .pb-zoom{position:absolute;z-index:1;top:0;right:18px;opacity:0}
    .pb-view:hover .pb-zoom,.pb-view:focus-within .pb-zoom{opacity:1}
    @media(hover:none){.pb-zoom{opacity:1}}
    .pb-port{overflow:auto;user-select:none}
    .pb-tall{max-height:max(240px,100vh - 290px)}
    .pb-slice{position:relative;overflow:hidden}
    .pb-view .pb-slice>img{display:block;width:100%;max-width:none;margin:0;pointer-events:none}
    .pb-view .pb-slice>svg{position:absolute;inset:0;width:100%;height:100%;margin:0;fill:none}
    .pb-slice>.pb-fold{position:absolute;left:0;padding:0 2px;line-height:1}
    .pb-folded{display:block;width:100%;text-align:left;margin:2px 0}
    .pb-slice rect{pointer-events:all;cursor:pointer}
    .pb-slice [data-lit]{stroke:#e69f00;stroke-width:2;vector-effect:non-scaling-stroke}
    .pb-slice rect[data-lit=same]{fill:#f0e44255;stroke-width:3}
    .pb-slice rect[data-lit=part]{fill:#f0e44244;stroke-width:1}
    .pb-slice path[data-lit]{stroke-width:5;opacity:.6}
    .pb-slice rect[data-lit=input]{stroke:#2b9be0;stroke-dasharray:6 3}
    .pb-slice rect[data-lit=user]{stroke:#cc59a7;stroke-dasharray:2 2;stroke-width:3}
    .pb-tip,.pb-note{font:12px/1.4 sans-serif;white-space:pre-wrap;overflow-wrap:anywhere;
      padding:4px 8px;border:1px solid #e69f00;color:CanvasText;background:Canvas}
    .pb-tip{position:fixed;z-index:10000;max-width:440px;pointer-events:none}
    .pb-tip::first-line,.pb-note::first-line{font-weight:bold}
    .pb-tip:empty,.pb-note:empty{display:none}
    .pb-caption{min-height:2.8em}
    .pb-panes{display:grid;grid-template-columns:1fr 1fr;gap:6px}
    .pb-panes>.pb-view{border:1px solid #999}
    .pb-panes>:last-child:nth-child(odd){grid-column:1/-1}
    .pb-panes .pb-port{height:max(220px,50vh - 135px)}`;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {string} className
   * @param {(Node | string)[]} children
   */
  function html(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
  }

  /** @param {string} tag @param {Record<string, string | number>} attributes */
  function svg(tag, attributes) {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, `${value}`));
    return element;
  }

  /** @param {string} text @param {string} label @param {() => void} onclick */
  function button(text, label, onclick, className = '') {
    return Object.assign(html('button', className, text), {ariaLabel: label, title: label, onclick});
  }

  /**
   * Gives an element some keys, which JupyterLab then leaves alone.
   * @param {HTMLElement} element @param {Record<string, () => void>} actions
   */
  function onKeys(element, actions) {
    element.dataset.lmSuppressShortcuts = 'true';
    element.addEventListener('keydown', event => {
      const action = actions[event.key];
      if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        event.stopPropagation();
        action();
      }
    });
  }

  /** What all outputs of a page share: the style sheet, the tooltip, and what is lit. */
  function newPage() {
    const tip = html('div', 'pb-tip');
    tip.role = 'tooltip';
    tip.ariaLive = 'polite';
    document.head.append(html('style', '', STYLE));
    document.body.append(tip);
    /** @type {WeakMap<Element, View>} */
    const views = new WeakMap();
    const shown = () => [...document.querySelectorAll('.pb-port')].flatMap(port => views.get(port) ?? []);
    /** @type {Mark | undefined} */
    let pinned;
    /** @type {Mark | undefined} */
    let pointed;

    /** @param {Mark | undefined} chosen */
    function light(chosen) {
      const names = new Set(chosen?.names);
      /** @param {string[]} some */
      const isNamed = (some, among = names) => some.some(name => among.has(name));
      /* A graph's node reaches its instruction through the schedule, which has both names. */
      const marks = shown().flatMap(view => view.marks);
      for (let size = 0; size < names.size;) {
        size = names.size;
        marks.filter(mark => isNamed(mark.names)).forEach(mark => mark.names.forEach(name => names.add(name)));
      }
      const wholes = new Set(chosen?.within);
      for (const view of shown()) {
        const same = view.marks.filter(mark => mark === chosen || isNamed(mark.names));
        const inputs = new Set(same.flatMap(mark => mark.needs));
        for (const mark of view.marks) {
          const lit = same.includes(mark) ? 'same'
            : isNamed(mark.names, inputs) ? 'input'
              : isNamed(mark.needs) ? 'user'
                : isNamed(mark.within) || isNamed(mark.names, wholes) ? 'part' : '';
          if (lit) {
            mark.shape.dataset.lit = lit;
          } else {
            delete mark.shape.dataset.lit;
          }
        }
        if (chosen && view !== chosen.view && view.root === chosen.view.root) {
          reveal(same[0] ?? view.marks.find(mark => mark.tip && mark.shape.dataset.lit === 'part'));
        }
      }
    }

    /** @param {Mark | undefined} mark @param {{x: number, y: number}} at */
    function point(mark, at = {x: 0, y: 0}) {
      if (mark === pointed) {
        return;
      }
      pointed = mark;
      if (!pinned?.view.port.isConnected) {
        light(mark);
      }
      const related = mark?.view.port.querySelector('[data-lit=input],[data-lit=user]') && !pinned;
      tip.textContent = (mark?.tip ?? '') + (related ? '\nDashed: its inputs. Dotted: its users.' : '');
      tip.style.left = '0';
      const above = at.y - tip.offsetHeight - 28;
      tip.style.top = `${at.y + tip.offsetHeight + 20 > innerHeight ? Math.max(above, 0) : at.y + 16}px`;
      tip.style.left = `${Math.max(0, Math.min(at.x + 12, innerWidth - tip.offsetWidth - 20))}px`;
    }

    /** Stops pointing at a mark, unless the keys have moved on. @param {Mark | undefined} mark */
    function leave(mark) {
      if (mark === pointed) {
        point(undefined);
      }
    }

    /** Pins a mark, or lets go of it if it is pinned. @param {Mark | undefined} mark */
    function pin(mark) {
      pinned?.view.note.replaceChildren();
      pinned = mark === pinned ? undefined : mark;
      pinned?.view.note.append(pinned.tip);
      tip.textContent = '';
      light(pinned);
    }

    /** After a view has changed, pins the same thing in it, whose reasons may now be others. */
    function refresh() {
      const old = pinned;
      if (old && !old.view.marks.includes(old)) {
        const heir = old.view.marks.find(mark => mark.names.some(name => old.names.includes(name)));
        pinned = heir ?? old;
        old.view.note.textContent = heir?.tip ?? '';
      }
      tip.textContent = '';
      light(pinned);
    }

    return {views, point, leave, pin, refresh};
  }

  /** Scrolls a mark's own view, and not the page, until it shows. @param {Mark | undefined} mark */
  function reveal(mark) {
    if (mark) {
      const box = mark.shape.getBoundingClientRect();
      const port = mark.view.port.getBoundingClientRect();
      mark.view.port.scrollBy(
        box.left < port.left || box.left > port.right - 60 ? box.left - port.left - 40 : 0,
        box.top < port.top || box.bottom > port.bottom - 16 ? box.top - port.top - port.height / 2 : 0);
    }
  }

  /**
   * A place for one frame at a time, with zoom, pan, folds and keys.
   * @param {Element} root @param {boolean} isTall whether it must leave room on the screen
   */
  function newView(root, isTall) {
    const stage = html('div', '');
    const port = html('div', 'pb-port', stage);
    /** @type {View} */
    const view = {root, port, note: html('div', 'pb-note'), marks: []};
    /** @type {Frame} */
    let frame;
    /** @type {Set<number>} */
    const folded = new Set();
    /** Pixels of the page to a pixel of the picture, or 0 to fit the width. */
    let scale = 0;
    /** Until it is asked to fit, a wide picture scrolls rather than shrink past reading. */
    let least = 0.6;
    /** @type {Mark | undefined} */
    let current;
    let dragged = 0;

    function resize() {
      stage.style.cssText = scale ? `width:${frame.width * scale}px`
        : `max-width:${frame.width}px;min-width:${frame.width * least}px`;
      port.classList.toggle('pb-tall', isTall || scale > 0 || frame.height > 1500);
    }

    /** Keeps one point of the port still. @param {number} factor */
    function zoom(factor, x = port.clientWidth / 2, y = Math.min(port.clientHeight, innerHeight) / 2) {
      const before = stage.offsetWidth / frame.width;
      const [left, top] = [port.scrollLeft + x, port.scrollTop + y];
      least = 0;
      scale = factor && Math.min(8, Math.max(0.05, before * factor));
      resize();
      const grown = stage.offsetWidth / frame.width / before;
      port.scrollTo(left * grown - x, top * grown - y);
    }

    /** The strip of the picture between two heights. @param {number} top @param {number} bottom */
    function slice(top, bottom) {
      const image = Object.assign(html('img', ''), {src: frame.src, alt: top ? '' : frame.alt});
      image.style.marginTop = `${-100 * top / frame.width}%`;
      const layer = svg('svg', {viewBox: `0 ${top} ${frame.width} ${bottom - top}`, 'aria-hidden': 'true'});
      const strip = html('div', 'pb-slice', image, layer);
      strip.style.aspectRatio = `${frame.width}/${bottom - top}`;
      /* Small marks come last, so that they lie on top. */
      const marks = frame.marks.filter(([[, y, , height]]) => y < bottom && y + height > top)
        .sort(([one], [other]) => other[2] * other[3] - one[2] * one[3]);
      for (const [[x, y, width, height], d, names, within, needs, tip] of marks) {
        const shape = d ? svg('path', {d}) : svg('rect', {x, y, width, height, 'aria-label': tip});
        view.marks.push({shape, names, within, needs, tip, view});
        layer.append(shape);
      }
      frame.folds.forEach(([from, , label], index) => {
        if (from >= top && from < bottom) {
          const handle = button('−', `Fold ${label}`, () => fold([index]), 'pb-fold');
          handle.style.top = `${100 * (from - top) / (bottom - top)}%`;
          strip.append(handle);
        }
      });
      return strip;
    }

    /** Folds what is open, and opens what is folded. @param {number[]} indices */
    function fold(indices) {
      indices.forEach(index => folded.delete(index) || folded.add(index));
      show(frame);
      port.focus({preventScroll: true});
    }

    /** @param {Frame} next */
    function show(next) {
      frame = next;
      view.marks = [];
      const parts = [];
      let top = 0;
      frame.folds.forEach(([from, to, label], index) => {
        if (folded.has(index)) {
          parts.push(from > top ? slice(top, from) : '',
            button(`+ ${label}`, `Unfold ${label}`, () => fold([index]), 'pb-fold pb-folded'));
          top = to;
        }
      });
      parts.push(top < frame.height ? slice(top, frame.height) : '');
      stage.replaceChildren(...parts);
      foldAll.hidden = !frame.folds.length;
      port.ariaLabel = `${frame.alt} Up and down choose a part, Enter pins it, plus and minus zoom.`;
      resize();
      page.refresh();
    }

    /** Points at the next mark in reading order. @param {number} distance */
    function move(distance) {
      /** @param {Mark} mark */
      const place = ({shape}) => Number(shape.getAttribute('y')) * 1e5 + Number(shape.getAttribute('x'));
      const order = view.marks.filter(mark => mark.tip).sort((one, other) => place(one) - place(other));
      current = order.at(((current ? order.indexOf(current) : -1) + distance) % order.length);
      current?.shape.scrollIntoView({block: 'nearest', inline: 'nearest'});
      const box = current?.shape.getBoundingClientRect();
      page.point(current, box && {x: box.left, y: box.bottom - 10});
    }

    /** @param {Event} event */
    const markAt = event => view.marks.find(mark => mark.shape === event.target);
    port.onpointerout = event => page.leave(markAt(event));
    port.onblur = () => page.leave(current);
    port.onpointerdown = () => dragged = 0;
    port.onpointermove = event => {
      page.point(event.buttons ? undefined : markAt(event), event);
      if (event.buttons === 1 && event.pointerType === 'mouse' && event.target !== port) {
        dragged += Math.hypot(event.movementX, event.movementY);
        port.scrollBy(-event.movementX, -event.movementY);
      }
    };
    port.onclick = event => {
      if (dragged < 5 && event.target instanceof SVGElement) {
        current = markAt(event);
        page.pin(current);
      }
    };
    port.addEventListener('wheel', event => {
      if (event.ctrlKey || event.metaKey) {
        event.preventDefault();
        const box = port.getBoundingClientRect();
        zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 160), event.x - box.left, event.y - box.top);
      }
    }, {passive: false});
    const [larger, smaller, fit] = [1.4, 1 / 1.4, 0].map(factor => () => zoom(factor));
    onKeys(port, {
      'ArrowDown': () => move(1), 'ArrowUp': () => move(-1),
      'Enter': () => document.activeElement instanceof HTMLButtonElement ? document.activeElement.click() : page.pin(current),
      'Escape': () => {
        current = undefined;
        page.pin(undefined);
      },
      '+': larger, '=': larger, '-': smaller, '0': fit,
    });
    port.tabIndex = 0;
    port.role = 'application';
    page.views.set(port, view);
    const foldAll = button('Fold', 'Fold or unfold all blocks',
      () => fold(folded.size ? [...folded] : [...frame.folds.keys()]));
    const bar = html('div', 'pb-bar pb-zoom', foldAll,
      button('−', 'Zoom out', smaller), button('+', 'Zoom in', larger), button('Fit', 'Fit', fit));
    return {element: html('div', 'pb-view', bar, port, view.note), show};
  }

  /** @param {HTMLElement} root @param {(index: number) => Frame} frameAt */
  function picture(root, frameAt) {
    const image = /** @type {HTMLImageElement} */ (root.querySelector('img'));
    const view = newView(root, false);
    image.parentElement?.replaceWith(view.element);
    view.element.style.maxWidth = `max(${image.getAttribute('width')}px,min(100%,960px))`;
    view.show({...frameAt(0), src: image.src});
  }

  /** @param {HTMLElement} root @param {(index: number) => Frame} frameAt */
  function steps(root, frameAt) {
    const folds = [...root.querySelectorAll('details')];
    const captions = folds.map(step => step.firstElementChild?.textContent ?? '');
    const caption = html('div', 'pb-caption');
    caption.ariaLive = 'polite';
    const view = newView(root, true);
    const slider = Object.assign(html('input', ''),
      {type: 'range', min: '0', max: `${folds.length - 1}`, value: '0', ariaLabel: 'Step'});
    /** @param {number} distance */
    const go = distance => () => {
      slider.valueAsNumber += distance;
      caption.textContent = captions[slider.valueAsNumber];
      view.show(frameAt(slider.valueAsNumber));
    };
    slider.oninput = go(0);
    const bar = html('div', 'pb-bar', button('Back', 'Back', go(-1)), slider, button('Next', 'Next', go(1)));
    /* Safari gives a button no focus, and the arrow keys need it. */
    bar.onclick = () => bar.contains(document.activeElement) || slider.focus();
    onKeys(root, {ArrowLeft: go(-1), ArrowRight: go(1)});
    folds[0].before(bar, caption, view.element);
    folds.forEach(step => step.remove());
    go(0)();
  }

  /**
   * Each pane lists its frame for every setting of the switches, of which the last turns fastest.
   * @param {HTMLElement} root @param {(index: number) => Frame} frameAt
   */
  function panes(root, frameAt) {
    const bar = html('div', 'pb-bar');
    const switches = [...root.querySelectorAll('span')].map(label => {
      const select = html('select', '', ...(label.dataset.choices ?? '').split('\n').map(choice => new Option(choice)));
      select.value = label.textContent ?? '';
      select.ariaLabel = label.title;
      bar.append(html('label', '', `${label.title} `, select));
      label.parentElement?.remove();
      return select;
    });
    const grid = html('div', 'pb-panes');
    const updates = [...root.querySelectorAll('details')].map(pane => {
      const view = newView(root, false);
      const frames = (pane.dataset.frames ?? '').split(' ').map(Number);
      pane.replaceWith(grid);
      grid.append(view.element);
      return () => view.show(frameAt(frames[switches.reduce((sum, each) => sum * each.length + each.selectedIndex, 0)]));
    });
    grid.before(bar);
    onKeys(bar, {});
    const update = () => updates.forEach(each => each());
    bar.onchange = update;
    update();
  }

  /** Unpacks what Frames.java has packed. @param {HTMLElement} root @param {string} packed */
  async function start(root, packed) {
    const bytes = Uint8Array.from(atob(packed), letter => letter.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    /** @type {[(string | StoredMark)[], StoredFrame[]]} */
    const [parts, frames] = await new Response(json).json();
    /** @param {number[]} runs */
    const expand = runs => runs.flatMap((from, at) => at % 2 ? [] : parts.slice(from, from + runs[at + 1]));
    const build = root.matches('.passbook-steps') ? steps : root.matches('.passbook-panes') ? panes : picture;
    build(root, index => ({
      ...frames[index],
      src: `data:image/svg+xml,${encodeURIComponent(expand(frames[index].svg).join('\n'))}`,
      marks: /** @type {StoredMark[]} */ (expand(frames[index].marks)),
    }));
  }

  /* The key ends in a version, since outputs of two releases may share a page. */
  const shared = /** @type {{passbookPage1?: ReturnType<typeof newPage>}} */ (window);
  const page = shared.passbookPage1 ??= newPage();
  const output = document.currentScript?.parentElement;
  const packed = output?.dataset.frames;
  if (output && packed) {
    delete output.dataset.frames;
    void start(output, packed);
  }
})();
