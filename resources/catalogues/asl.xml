<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Sample profiles">
  <notes>Every figure is only illustrative: enter those of your own counters.</notes>
  <hexmap columns="9" rows="10" labels="A1"/>
  <profile id="rifle-squad" name="Rifle squad" label="Rifles" kind="squad" firepower="4" range="6" morale="7" half-firepower="2" half-morale="7"/>
  <profile id="line-squad" name="Line squad" label="Line" kind="squad" firepower="4" range="4" morale="7" half-firepower="2" half-morale="7"/>
  <profile id="mg-squad" name="Squad with a light MG" label="LMG" kind="squad" firepower="4" range="6" morale="7" half-firepower="2" half-morale="7">
    <weapon name="Light MG" traits="mg" firepower="3" range="8"/>
  </profile>
  <profile id="heavy-squad" name="Heavy squad" label="Heavy" kind="squad" firepower="6" range="6" morale="6" half-firepower="3" half-morale="6"/>
  <profile id="paratroops" name="Paratroops" label="Paras" kind="squad" firepower="7" range="4" morale="7" traits="elite" half-firepower="3" half-morale="7"/>
  <profile id="conscripts" name="Conscripts" label="Conscripts" kind="squad" firepower="4" range="2" morale="6" traits="inexperienced" half-firepower="2" half-morale="6"/>
  <profile id="engineers" name="Assault engineers" label="Engineers" kind="squad" firepower="8" range="3" morale="8" traits="elite assault-engineer" half-firepower="3" half-morale="8">
    <weapon name="Flame-thrower" traits="flame-thrower" firepower="24" range="1" breakdown="10"/>
    <weapon name="Demolition charge" traits="demolition-charge"/>
  </profile>
  <profile id="militia" name="Militia with Molotovs" label="Militia" kind="squad" firepower="3" range="3" morale="7" half-firepower="1" half-morale="7">
    <weapon name="Molotov" traits="molotov"/>
  </profile>
  <profile id="cavalry" name="Cavalry squad" label="Cavalry" kind="squad" firepower="4" range="4" morale="7" mount="horse" half-firepower="2" half-morale="7"/>
  <profile id="half-squad" name="Half-squad" label="Half" kind="half-squad" firepower="2" range="4" morale="7"/>
  <profile id="crew" name="Crew" label="Crew" kind="crew" firepower="2" range="2" morale="8"/>
  <profile id="corporal" name="Corporal" label="Cpl" kind="leader" morale="7" leadership="0"/>
  <profile id="sergeant" name="Sergeant" label="Sgt" kind="leader" morale="8" leadership="-1"/>
  <profile id="lieutenant" name="Lieutenant" label="Lt" kind="leader" morale="9" leadership="-2"/>
  <profile id="hero" name="Hero" label="Hero" kind="hero" firepower="1" range="4" morale="9"/>
  <profile id="dummy" name="Dummy" label="Dummy" kind="dummy"/>
  <profile id="anti-tank-gun" name="Anti-tank gun" label="AT gun" kind="gun" size="1">
    <weapon name="50L" traits="main-gun" calibre="50" barrel="l"/>
  </profile>
  <profile id="medium-tank" name="Medium tank" label="Medium" kind="vehicle" traits="afv tracked" morale="8" armour="8/4" movement="13" size="-1">
    <weapon name="75" traits="main-gun fast-turret" calibre="75"/>
    <weapon name="Bow MG" traits="bow-mg" firepower="2" range="8"/>
    <weapon name="Coaxial MG" traits="coaxial-mg" firepower="4" range="12"/>
    <weapon name="AA MG" traits="aa-mg" firepower="4" range="8"/>
  </profile>
  <profile id="light-tank" name="Light tank" label="Light" kind="vehicle" traits="afv tracked" morale="8" armour="4/3" movement="18">
    <weapon name="37LL" traits="main-gun fast-turret" calibre="37" barrel="ll"/>
    <weapon name="Coaxial MG" traits="coaxial-mg" firepower="4" range="12"/>
  </profile>
  <profile id="assault-gun" name="Assault gun" label="SP gun" kind="vehicle" traits="afv tracked" morale="8" armour="8/3" movement="13" size="1">
    <weapon name="75L" traits="main-gun" calibre="75" barrel="l"/>
    <weapon name="AA MG" traits="aa-mg" firepower="2" range="8"/>
  </profile>
  <profile id="halftrack" name="Halftrack" label="Halftrack" kind="vehicle" traits="afv halftrack open-topped" morale="7" armour="1/1" movement="16" size="1">
    <weapon name="AA MG" traits="aa-mg" firepower="3" range="8"/>
  </profile>
  <profile id="truck" name="Truck" label="Truck" kind="vehicle" movement="28"/>
  <profile id="boat" name="Assault boat" label="Boat" kind="boat" movement="4"/>
  <side id="samples" name="Samples">
    <group id="platoon" name="Rifle platoon">
      <team id="platoon-1" profile="rifle-squad" hex="D3"/>
      <team id="platoon-2" profile="mg-squad" hex="E3"/>
      <team id="platoon-3" profile="sergeant" hex="E3"/>
      <team id="platoon-4" profile="rifle-squad" hex="F3"/>
    </group>
    <group id="gun-section" name="Anti-tank section">
      <team id="gun-section-1" profile="anti-tank-gun" hex="E6"/>
      <team id="gun-section-2" profile="crew" hex="E6"/>
    </group>
    <group id="tank-section" name="Tank section">
      <team id="tank-section-1" profile="medium-tank" hex="D8" facing="30"/>
      <team id="tank-section-2" profile="medium-tank" hex="E8" facing="30"/>
    </group>
  </side>
</scenario>
