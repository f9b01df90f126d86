<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s">
  <notes>Two lines,
with “quotes” &amp; more.</notes>
  <option name="close-up" value="enemy"/>
  <option name="woods-sight" value="8in"/>
  <table width="90" depth="60" units="cm"/>
  <terrain>
    <default type="crops" cover="none"/>
    <area id="house" name="the mill" type="building" level="1" points="10,10 20,10 20,20 10,20">
      <opening x="15" y="20" width="3"/>
    </area>
    <line id="bocage" type="hedge" width="1.5" sight="blocks" going="very-difficult" points="30,10 60,10.5"/>
  </terrain>
  <profile id="gun" name="Gun" label="G" kind="gun" base="oval 60x35mm" traits="light turntable" move="10">
    <weapon name="Gun" range="60" rof="3" pinned-rof="2" anti-tank="9" firepower="4+" arc="120" traits="main-gun"/>
  </profile>
  <profile id="unused" kind="tank" armour="6/4/1"/>
  <side id="blue" name="Blue" colour="#1f62a8">
    <group id="A" name="First" motivation="fearless" skill="veteran" hits-to-pin="10" earlier-losses="2" traits="recce" shot-at="D">
      <team id="a1" name="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s" base="25mm" traits="" tank-assault="4" status="dug-in" x="45" y="40.123456" facing="12.5">
        <weapon range="40" rof="1"/>
      </team>
      <team id="a2" kind="transport" traits="half-tracked" armour="1/0/0" status="moved fired-aa" shot-at="d1" x="70" y="50" facing="0"/>
      <team id="a3" traits="independent" joined="B" aboard="a2"/>
    </group>
    <group id="B" status="leaderless">
      <team id="b1" kind="bunker" traits="turret" slits="2" status="killed-by-shooting" x="80" y="50" facing="0"/>
    </group>
  </side>
  <side id="red">
    <group id="D" status="pinned">
      <team id="d1" profile="gun" traits="leader" x="45" y="32" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="a1" on="D"/>
    <assault by="D"/>
  </orders>
</scenario>
