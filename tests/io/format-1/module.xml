<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="gts" title="A module's numbering">
  <hexmap columns="4" rows="3" labels="01.001" top="flat" shifted="even" first-column="120" first="row" separator="-"/>
  <terrain>
    <hexes id="woods" type="woods" at="02-121"/>
  </terrain>
  <side id="blue"/>
  <side id="red"/>
</scenario>
