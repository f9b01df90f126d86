<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/bayonet/Bayonet">
    <file>style.css</file>
    <file>ui/window.ui</file>
    <file alias="icons/scalable/apps/app.bayonet.Bayonet.svg">icons/app.bayonet.Bayonet.svg</file>
    <file>scenarios/epic-01-one-stand-lost.xml</file>
    <file>scenarios/epic-02-into-the-ruins.xml</file>
    <file>scenarios/epic-03-pull-it-down.xml</file>
    <file>scenarios/fow2-01-the-hedgerow.xml</file>
    <file>scenarios/fow2-02-the-crossroads.xml</file>
    <file>scenarios/fow2-03-the-gun-line.xml</file>
    <file>scenarios/fow2-04-the-bridge.xml</file>
    <file>scenarios/fow2-05-over-the-foxholes.xml</file>
    <file>scenarios/fow2-06-the-stalk.xml</file>
    <file>scenarios/fow2-07-sabres.xml</file>
    <file>scenarios/fow2-08-the-screen.xml</file>
    <file>scenarios/fow2-09-the-pillbox.xml</file>
    <file>scenarios/fow2-10-the-farmhouse.xml</file>
    <file>scenarios/fow2-11-the-breakthrough.xml</file>
    <file>scenarios/gts-01-the-olive-grove.xml</file>
    <file>scenarios/gts-02-across-the-airfield.xml</file>
    <file>scenarios/gts-03-under-the-barrage.xml</file>
    <file>scenarios/lhy-01-up-the-hill.xml</file>
    <file>scenarios/lhy-02-combined-force.xml</file>
    <file>scenarios/lhy-03-a-parting-shot.xml</file>
    <file>scenarios/lhy-04-the-lone-tank.xml</file>
    <file>lessons/epic-1-an-assault.xml</file>
    <file>lessons/fow2-1-measuring.xml</file>
    <file>lessons/fow2-2-the-charge.xml</file>
    <file>lessons/fow2-3-defensive-fire.xml</file>
    <file>lessons/fow2-4-allocating-hits.xml</file>
    <file>lessons/fow2-5-breaking-off.xml</file>
    <file>lessons/fow2-6-tanks.xml</file>
    <file>lessons/gts-1-an-assault.xml</file>
    <file>lessons/lhy-1-an-assault.xml</file>
  </gresource>
</gresources>
