<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/evolights/Evolights">
    <file>basis-strip.ui</file>
    <file>board-chooser.ui</file>
    <file>board-page.ui</file>
    <file>board-stage.ui</file>
    <file>busy-bar.ui</file>
    <file>curve-page.ui</file>
    <file>evolve-page.ui</file>
    <file>export-dialog.ui</file>
    <file>game-setup.ui</file>
    <file>grid-editor.ui</file>
    <file>hasse-view.ui</file>
    <file>lay-panel.ui</file>
    <file>main-window.ui</file>
    <file>nullity-map.ui</file>
    <file>page.ui</file>
    <file>palette-picker.ui</file>
    <file>point-picker.ui</file>
    <file>puzzle-panel.ui</file>
    <file>puzzle-stage.ui</file>
    <file>quiet-page.ui</file>
    <file>quiet-search.ui</file>
    <file>scene-report.ui</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
    <file>slider.ui</file>
    <file>status-bar.ui</file>
    <file>step-control.ui</file>
    <file>style.css</file>
    <file>verdict.ui</file>
    <file>view-controls.ui</file>
  </gresource>
  <gresource prefix="/org/evolights/Evolights/icons/scalable/apps">
    <file>evo-board-symbolic.svg</file>
    <file>evo-curve-symbolic.svg</file>
    <file>evo-dive-symbolic.svg</file>
    <file>evo-evolve-symbolic.svg</file>
    <file>evo-flip-falling-symbolic.svg</file>
    <file>evo-flip-rising-symbolic.svg</file>
    <file>evo-overlay-symbolic.svg</file>
    <file>evo-quiet-symbolic.svg</file>
    <file>evo-select-symbolic.svg</file>
    <file>org.evolights.Evolights.svg</file>
  </gresource>
</gresources>
