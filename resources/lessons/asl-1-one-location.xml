<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Inside One Location">
  <notes>An overrun and the fire that answers it, then an advance, an ambush and Close Combat.</notes>
  <hexmap columns="9" rows="7" labels="A1" top="flat" shifted="even" half-hexes="yes"/>
  <terrain>
    <hexes type="wooden-building" at="F3"/>
    <hexes type="woods" at="B2 B3 C2 H5 H6"/>
    <hexes type="grain" at="B5 B6 C7"/>
    <hexes type="orchard" at="G2 G3 H2"/>
    <hexside type="hedge" between="D2 D3 E3 D2"/>
  </terrain>
  <profile id="light-tank" name="Light tank" label="Light" kind="vehicle" traits="afv tracked" morale="8" armour="4/3" movement="18">
    <weapon name="37LL" calibre="37" barrel="ll" traits="main-gun fast-turret"/>
    <weapon name="Coaxial MG" firepower="4" range="12" traits="coaxial-mg"/>
  </profile>
  <profile id="paratroops" name="Paratroops" label="Paras" kind="squad" traits="elite" firepower="7" range="4" morale="7" half-firepower="3" half-morale="7"/>
  <profile id="sergeant" name="Sergeant" label="Sgt" kind="leader" morale="8" leadership="-1"/>
  <profile id="rifle-squad" name="Rifle squad" label="Rifles" kind="squad" firepower="4" range="6" morale="7" half-firepower="2" half-morale="7"/>
  <profile id="half-squad" name="Half-squad" label="Half" kind="half-squad" firepower="2" range="4" morale="7"/>
  <side id="us" name="American" colour="#5a7a2e" nationality="american">
    <group id="armour" name="Tank platoon">
      <team id="tank" profile="light-tank" hex="D5" facing="30"/>
    </group>
    <group id="paras" name="Paratroops">
      <team id="p1" profile="paratroops" hex="F4"/>
      <team id="sergeant" profile="sergeant" hex="F4"/>
    </group>
  </side>
  <side id="germans" name="German" colour="#5b6b7a" nationality="german">
    <group id="grenadiers" name="Grenadiers">
      <team id="g1" profile="rifle-squad" hex="D4"/>
      <team id="g2" profile="half-squad" hex="D4"/>
      <team id="g3" profile="rifle-squad" name="House squad" label="House" hex="F3"/>
    </group>
  </side>
  <orders>
    <overrun by="tank" on="D4"/>
    <assault by="paras" on="F3"/>
  </orders>
  <history revision="1" seed="1" current="10">
    <comment text="Infantry may not move into a Known enemy. A vehicle may, and for a quarter of its MP it may overrun."/>
    <event type="stage" rule="asl.entry" stage="movement" round="1" text="Movement"/>
    <event type="note" rule="asl.overrun" stage="movement" round="1" team="tank" text="Light tank may overrun D4, with 10 firepower. [D7.1]"/>
    <event type="note" rule="asl.vehicle-entry" stage="movement" round="1" team="tank" text="It costs 7 MP. [D2.1]"/>
    <event type="status" rule="asl.vehicle-entry" stage="movement" round="1" team="tank" status="non-stopped" on="yes" quiet="yes" text="Light tank is no longer stopped. [D2.1]"/>
    <event type="move" rule="asl.vehicle-entry" stage="movement" round="1" team="tank" path="D5 D4" facing="30" text="Light tank moves to D4. [D2.1]"/>
    <event type="note" rule="asl.overrun-defensive-fire" stage="movement" round="1" team="tank" quiet="yes" text="Light tank declares its overrun, which nothing can now stop. [D7.11]"/>
    <event type="stage" rule="asl.overrun" stage="overrun" round="1" text="Overrun"/>
    <event type="change" rule="asl.fire-marks" stage="overrun" round="1" team="tank" field="fired" value="6" quiet="yes" text="Light tank is marked as having fired. [A8.1]"/>
    <event type="note" rule="asl.overrun-firepower" stage="overrun" round="1" team="tank" text="Light tank overruns D4 with 10 firepower: AFV with a gun +4, machine guns × 1½ +6. [D7.11]"/>
    <comment text="The gun is worth 4. The MG is tripled for being in the hex, and halved for moving: 6 more."/>
    <step n="1" after="0" roll="overrun" team="tank" dice="5 4" by="player">
      <event type="roll" rule="asl.fire-table" stage="overrun" round="1" team="tank" other="g1" dice="5 4" needs="0" at-most="yes" successes="1" text="Column 8, at -1 (-1 open ground), totals 8: NMC. [A7.3]"/>
      <comment text="10 firepower rolls on column 8, and open ground takes 1 off. One DR serves for both targets."/>
    </step>
    <step n="2" after="1" roll="morale" team="g1" dice="2 3" by="player">
      <event type="roll" rule="asl.morale" stage="overrun" round="1" team="g1" dice="2 3" needs="7" at-most="yes" successes="1" text="Rifle squad passes its morale check: 5 against 7, at 0. [A10.3]"/>
    </step>
    <step n="3" after="2" roll="morale" team="g2" dice="5 4" by="player">
      <event type="roll" rule="asl.morale" stage="overrun" round="1" team="g2" dice="5 4" needs="7" at-most="yes" successes="0" text="Half-squad fails its morale check: 9 against 7, at 0. [A10.3]"/>
      <event type="status" rule="asl.morale" stage="overrun" round="1" team="g2" status="broken" on="yes" text="Half-squad breaks. [A10.3]"/>
      <comment text="Fire from inside the hex comes only now, after the overrun."/>
      <quiz ask="reaction"/>
      <event type="stage" rule="asl.reaction" stage="reaction" round="1" text="Reaction"/>
    </step>
    <step n="4" after="3" question="reaction" team="g1" chosen="close-combat">
      <event type="choice" rule="asl.reaction" stage="reaction" round="1" team="g1" other="tank" text="German chose “Close Combat”."/>
    </step>
    <step n="5" after="4" roll="paatc" team="g1" dice="2 4" by="player">
      <event type="roll" rule="asl.paatc" stage="reaction" round="1" team="g1" dice="2 4" needs="7" at-most="yes" successes="1" text="Rifle squad passes its PAATC: 6 against 7, at 0. [A11.6]"/>
      <comment text="A MMC must pass a task check before it goes near a tank."/>
      <event type="note" rule="asl.combat-vehicle" stage="reaction" round="1" team="g1" text="Rifle squad has a Close Combat Value of 5: basic +5. [A11.5]"/>
    </step>
    <step n="6" after="5" roll="close-combat" team="g1" dice="2 1" by="player">
      <event type="roll" rule="asl.combat-vehicle" stage="reaction" round="1" team="g1" other="tank" dice="2 1" needs="5" at-most="yes" successes="1" text="Rifle squad totals 5 against 5, at +2 (+2 in Motion or not stopped), and harms Light tank. [A11.5]"/>
      <comment text="A squad is worth 5, whatever the armour. The tank is not stopped, which adds 2, and it may not answer."/>
      <event type="status" rule="asl.combat-vehicle" stage="reaction" round="1" team="tank" status="immobile" on="yes" text="Light tank is immobilised. [A11.5]"/>
      <event type="status" rule="asl.combat-vehicle" stage="reaction" round="1" team="tank" status="newly-immobile" on="yes" quiet="yes" text="Light tank is immobilised. [A11.5]"/>
      <event type="status" rule="asl.combat-vehicle" stage="reaction" round="1" team="tank" status="non-stopped" on="no" quiet="yes" text="Light tank is immobilised. [A11.5]"/>
      <event type="change" rule="asl.fire-marks" stage="reaction" round="1" team="g1" field="fired" value="2" quiet="yes" text="Rifle squad is marked as having fired. [A8.1]"/>
      <event type="status" rule="asl.reaction-combat" stage="reaction" round="1" team="g1" status="cc" on="yes" quiet="yes" text="Rifle squad is marked for Close Combat while the vehicle is there. [D7.21]"/>
      <event type="stage" rule="asl.outcome" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="asl.outcome" stage="outcome" round="1" group="armour" outcome="undecided" text="The enemy still holds on in D4 against Tank platoon."/>
      <event type="stage" rule="asl.entry" stage="movement" round="1" text="Movement"/>
      <event type="note" rule="asl.advance" stage="movement" round="1" team="p1" text="Paratroops may advance into F3. [A4.7]"/>
      <event type="note" rule="asl.cost" stage="movement" round="1" team="p1" text="It costs 2 MF. [A4.13]"/>
      <event type="move" rule="asl.advance" stage="movement" round="1" team="p1" path="F4 F3" facing="0" text="Paratroops advances into F3. [A4.7]"/>
      <event type="move" rule="asl.advance" stage="movement" round="1" team="sergeant" path="F4 F3" facing="0" text="Sergeant advances into F3. [A4.7]"/>
      <comment text="In the Advance Phase anybody may step in, and draws no fire."/>
      <event type="stage" rule="asl.ambush" stage="ambush" round="1" text="Ambush"/>
    </step>
    <step n="7" after="6" roll="ambush" group="paras" dice="3" by="player">
      <event type="roll" rule="asl.ambush" stage="ambush" round="1" group="paras" dice="3" needs="0" at-most="yes" successes="0" text="American totals 2 for ambush, at -1 (-1 leader). [A11.4]"/>
    </step>
    <step n="8" after="7" roll="ambush" group="grenadiers" dice="4" by="player">
      <event type="roll" rule="asl.ambush" stage="ambush" round="1" group="grenadiers" dice="4" needs="0" at-most="yes" successes="0" text="German totals 4 for ambush, at 0. [A11.4]"/>
      <comment text="In a building each side rolls one die. One that is 3 lower ambushes."/>
      <event type="note" rule="asl.ambush" stage="ambush" round="1" text="Neither side is low enough to ambush the other. [A11.4]"/>
      <event type="stage" rule="asl.combat" stage="close-combat" round="1" text="Close Combat"/>
      <event type="note" rule="asl.declaration" stage="close-combat" round="1" team="sergeant" other="p1" text="Sergeant joins Paratroops in one attack. [A11.12]"/>
      <event type="note" rule="asl.combat-odds" stage="close-combat" round="1" team="p1" text="Paratroops attacks with 8 against 4: inherent +7, SMC +1. [A11.11]"/>
    </step>
    <step n="9" after="8" roll="close-combat" team="p1" dice="5 4" by="player">
      <event type="roll" rule="asl.combat-odds" stage="close-combat" round="1" team="p1" other="g3" dice="5 4" needs="7" at-most="yes" successes="0" text="On column 2-1, with a modifier of -1 (-1 leader), Paratroops totals 8: over the kill number of 7. [A11.11]"/>
      <comment text="Terrain does not count here. Less than the kill number would eliminate the squad."/>
      <event type="note" rule="asl.declaration" stage="close-combat" round="1" team="sergeant" other="p1" text="Sergeant is attacked along with Paratroops. [A11.12]"/>
      <event type="note" rule="asl.combat-odds" stage="close-combat" round="1" team="g3" text="House squad attacks with 4 against 8: inherent +4. [A11.11]"/>
    </step>
    <step n="10" after="9" roll="close-combat" team="g3" dice="4 3" by="player">
      <event type="roll" rule="asl.combat-odds" stage="close-combat" round="1" team="g3" other="p1" dice="4 3" needs="4" at-most="yes" successes="0" text="On column 1-2, with a modifier of 0, House squad totals 7: over the kill number of 4. [A11.11]"/>
      <event type="status" rule="asl.melee" stage="close-combat" round="1" team="p1" status="melee" on="yes" text="Paratroops is held in Melee. [A11.15]"/>
      <event type="status" rule="asl.melee" stage="close-combat" round="1" team="sergeant" status="melee" on="yes" text="Sergeant is held in Melee. [A11.15]"/>
      <event type="status" rule="asl.melee" stage="close-combat" round="1" team="g3" status="melee" on="yes" text="House squad is held in Melee. [A11.15]"/>
      <event type="stage" rule="asl.outcome" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="asl.outcome" stage="outcome" round="1" group="paras" outcome="undecided" text="The enemy still holds on in F3 against Paratroops."/>
      <comment text="Both sides are still there, so they are locked in Melee until the next Close Combat Phase."/>
    </step>
  </history>
</scenario>
