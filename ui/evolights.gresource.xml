<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/evolights/Evolights">
    <file>busy-bar.ui</file>
    <file>evolve-page.ui</file>
    <file>export-dialog.ui</file>
    <file>main-window.ui</file>
    <file>page.ui</file>
    <file>palette-picker.ui</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
    <file>slider.ui</file>
    <file>status-bar.ui</file>
    <file>style.css</file>
    <file>view-controls.ui</file>
  </gresource>
  <gresource prefix="/org/evolights/Evolights/icons/scalable/apps">
    <file>evo-board-symbolic.svg</file>
    <file>evo-dive-symbolic.svg</file>
    <file>evo-evolve-symbolic.svg</file>
    <file>org.evolights.Evolights.svg</file>
  </gresource>
</gresources>
