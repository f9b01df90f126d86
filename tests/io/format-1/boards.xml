<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Two boards">
  <hexmap columns="9" rows="2" labels="A1" top="flat" shifted="even" half-hexes="yes">
    <board name="1" column="1" row="1" columns="5" rows="2"/>
    <board name="2" column="5" row="1" columns="5" rows="2" first-column="17" flipped="yes"/>
  </hexmap>
  <terrain>
    <hexes id="woods" type="woods" printed="yes" ink="60" at="1C1" fringe="1D1"/>
    <hexes id="hill" type="hill" level="1" printed="yes" at="2S1 2S2"/>
    <hexside id="wall" type="wall" printed="yes" between="1A1 1A2"/>
  </terrain>
  <side id="blue"/>
  <side id="red"/>
  <artwork width="160" height="40" doubtful="1C2">
    <data>eNrtziENAAAIADDoRf9ceBQCxf4EjwDeqsnPz8/PDwAAAOBM7vj5+fn5+fn5+fn5+fn5+fn5+fn5+fn5+V38GuT+KfU=</data>
  </artwork>
</scenario>
