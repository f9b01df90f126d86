<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Breaking Off">
  <notes>The motivation test, getting clear, and what happens to those who cannot.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="river" name="the river" type="river" width="1.6" points="20.6,-1 20.4,4 20.4,6.6 22,7.3 28,7.2 37,6.4"/>
    <area id="field" type="crops" points="8,16.4 24,16.4 24.4,22 8.2,22.4"/>
  </terrain>
  <profile id="command" name="Command" label="Cmd" kind="infantry" base="small" traits="leader">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="smg" name="SMG team" kind="infantry" base="medium">
    <weapon name="SMGs" range="4in" rof="3" anti-tank="1" firepower="6"/>
  </profile>
  <profile id="pak40" name="7.5cm PaK40" label="PaK40" kind="gun" base="32x50mm">
    <weapon name="7.5cm gun" range="32in" rof="2" anti-tank="12" firepower="3+"/>
  </profile>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="us1" name="1st Platoon" skill="veteran">
      <team id="a0" profile="command" x="16" y="15" facing="0"/>
      <team id="a1" profile="rifle" x="14" y="14" facing="0"/>
      <team id="a2" profile="rifle" x="18.4" y="14" facing="0"/>
      <team id="a3" profile="rifle" x="23" y="14" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="ger1" name="Grenadier Platoon" status="pinned">
      <team id="d0" profile="command" name="Leutnant" x="15.4" y="8.4" facing="180"/>
      <team id="d1" profile="smg" x="14" y="10.8" facing="180"/>
      <team id="d2" profile="smg" x="18.4" y="10.8" facing="180"/>
      <team id="d3" profile="pak40" x="23" y="10.2" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="us1" on="ger1"/>
  </orders>
  <history revision="3" seed="1" current="22">
    <comment text="A platoon that is hit must find the nerve to fight on. This one has a gun that moves slowly, and a river at its back."/>
    <highlight team="d3"/>
    <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
    <event type="note" rule="fow2.launch.reach" stage="launch" round="1" team="a1" other="d1" group="us1" text="1st Platoon may assault: Rifle team 1 is 1.94″ from SMG team 1, within 4″."/>
    <event type="stage" rule="fow2.charge.closest-first" stage="charge" round="1" text="Charge into contact"/>
    <step n="1" after="0" question="charge-order" team="a1" chosen="a1">
      <event type="choice" rule="fow2.charge.closest-first" stage="charge" round="1" team="a1" text="US Army, first to charge: Rifle team 1."/>
    </step>
    <step n="2" after="1" question="charge" team="a1" x="14" y="12.059843" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a1" other="d1" path="14,14 14,12.059843" facing="0" text="Rifle team 1 charges 1.94″ into contact with SMG team 1."/>
    </step>
    <step n="3" after="2" question="charge" team="a2" x="18.4" y="12.059843" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a2" other="d2" path="18.4,14 18.4,12.059843" facing="0" text="Rifle team 2 charges 1.94″ into contact with SMG team 2."/>
    </step>
    <step n="4" after="3" question="charge" team="a3" x="23" y="11.814173" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a3" other="d3" path="23,14 23,11.814173" facing="0" text="Rifle team 3 charges 2.19″ into contact with 7.5cm PaK40."/>
    </step>
    <step n="5" after="4" question="close-up" team="a0" x="15.476378" y="12.049843" facing="270">
      <event type="move" rule="fow2.charge.close-up" stage="charge" round="1" team="a0" other="d1" path="16,15 15.476378,12.049843" facing="270" text="Command charges 3.00″ to join the fight against SMG team 1."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="d3" other="a3" group="ger1" text="Grenadier Platoon is assaulted: 7.5cm PaK40 is within 4″ of Rifle team 3."/>
      <event type="stage" rule="fow2.defensive-fire.who" stage="defensive-fire" round="1" text="Defensive fire"/>
    </step>
    <step n="6" after="5" roll="defensive-fire" team="d0" dice="2">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d0" other="a0" dice="2" needs="4" successes="0" text="Leutnant fires while pinned, needing 4+: 0 hits."/>
    </step>
    <step n="7" after="6" roll="defensive-fire" team="d1" dice="1">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d1" other="a0" dice="1" needs="4" successes="0" text="SMG team 1 fires while pinned, needing 4+: 0 hits."/>
    </step>
    <step n="8" after="7" roll="defensive-fire" team="d2" dice="3">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d2" other="a2" dice="3" needs="4" successes="0" text="SMG team 2 fires while pinned, needing 4+: 0 hits."/>
    </step>
    <step n="9" after="8" roll="defensive-fire" team="d3" dice="1">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d3" other="a3" dice="1" needs="4" successes="0" text="7.5cm PaK40 fires while pinned, needing 4+: 0 hits."/>
      <event type="note" rule="fow2.fall-back" stage="defensive-fire" round="1" group="us1" text="0 hits do not pin 1st Platoon: the assault goes in."/>
      <event type="stage" rule="fow2.strike" stage="strike" round="1" text="Roll to hit"/>
    </step>
    <step n="10" after="9" roll="strike" team="a0" dice="1">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a0" other="d1" dice="1" needs="3" successes="0" text="Command needs 3+, and misses."/>
    </step>
    <step n="11" after="10" roll="strike" team="a1" dice="5">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a1" other="d1" dice="5" needs="3" successes="1" text="Rifle team 1 needs 3+, and hits."/>
    </step>
    <step n="12" after="11" roll="strike" team="a2" dice="2">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a2" other="d2" dice="2" needs="3" successes="0" text="Rifle team 2 needs 3+, and misses."/>
    </step>
    <step n="13" after="12" roll="strike" team="a3" dice="1">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a3" other="d3" dice="1" needs="3" successes="0" text="Rifle team 3 needs 3+, and misses."/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="1" text="Allocate hits"/>
    </step>
    <step n="14" after="13" question="allocate" team="a1" chosen="d1">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a1" text="Heer, allocating a hit: SMG team 1."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d1" other="a1" text="SMG team 1 takes the hit from Rifle team 1."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="1" text="Casualties and result"/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d1" status="destroyed" on="yes" text="SMG team 1 is destroyed."/>
      <event type="note" rule="fow2.win" stage="save" round="1" team="a3" other="d3" text="The fight goes on: 7.5cm PaK40 is still within 4″ of Rifle team 3."/>
      <comment text="Defenders are still within 4″, so nobody has won yet. The platoon was hit this round, so it tests motivation."/>
      <event type="stage" rule="fow2.motivation" stage="motivation" round="1" text="Motivation"/>
    </step>
    <step n="15" after="14" roll="motivation" group="ger1" dice="2">
      <event type="roll" rule="fow2.motivation" stage="motivation" round="1" group="ger1" dice="2" needs="4" successes="0" text="Grenadier Platoon fails its 4+ motivation test, and must break off."/>
      <comment text="A failure means breaking off. A pass would have let it choose to counterattack."/>
      <event type="stage" rule="fow2.break-off.away" stage="break-off" round="1" text="Break off"/>
      <event type="note" rule="fow2.capture" stage="break-off" round="1" group="ger1" text="Grenadier Platoon breaks off, and must get more than 4″ from the assaulting teams or out of their sight."/>
      <comment text="Each team may make its full move, directly away. It must leave the red zone, or get out of sight."/>
      <arrow points="18.4,9.9 18.4,6.2"/>
    </step>
    <step n="16" after="15" question="break-off" team="d0" x="15.4" y="2.4" facing="180">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="d0" path="15.4,8.4 15.4,2.4" facing="180" text="Leutnant falls back 6.00″."/>
    </step>
    <step n="17" after="16" question="break-off" team="d2" x="18.4" y="4.8" facing="180">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="d2" path="18.4,10.8 18.4,4.8" facing="180" text="SMG team 2 falls back 6.00″."/>
    </step>
    <step n="18" after="17" question="break-off" team="d3" x="23" y="9.2" facing="180">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="d3" path="23,10.2 23,9.2" facing="180" text="7.5cm PaK40 falls back 1.00″."/>
      <comment text="Everyone has gone as far as they can."/>
      <quiz ask="capture"/>
      <event type="stage" rule="fow2.capture" stage="capture" round="1" text="Capture"/>
      <event type="status" rule="fow2.capture" stage="capture" round="1" team="d3" other="a3" status="captured" on="yes" text="7.5cm PaK40 is captured: 1.00″ from Rifle team 3, within 4″ and in sight."/>
      <comment text="A captured team is lost as surely as a destroyed one."/>
      <event type="note" rule="fow2.win" stage="capture" round="1" group="us1" outcome="attacker-wins" text="Victory for 1st Platoon: nobody from this fight is left to oppose it within 4″."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="19" after="18" question="consolidate" team="a0" x="15.476378" y="12.049843" facing="270"/>
    <step n="20" after="19" question="consolidate" team="a1" x="14" y="12.059843" facing="0"/>
    <step n="21" after="20" question="consolidate" team="a2" x="18.4" y="12.059843" facing="0"/>
    <step n="22" after="21" question="consolidate" team="a3" x="23" y="11.814173" facing="0">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="1" group="us1" text="1st Platoon holds the ground that it has won."/>
    </step>
    <step n="23" after="14" roll="motivation" group="ger1" dice="5">
      <event type="roll" rule="fow2.motivation" stage="motivation" round="1" group="ger1" dice="5" needs="4" successes="1" text="Grenadier Platoon passes its 4+ motivation test."/>
      <comment text="What if it passes? Then it chooses: counterattack, or break off anyway."/>
    </step>
    <step n="24" after="23" question="response" group="ger1" chosen="counterattack">
      <event type="choice" rule="fow2.motivation" stage="motivation" round="1" group="ger1" text="Heer chose “Counterattack”."/>
      <event type="stage" rule="fow2.counterattack" stage="counterattack" round="2" text="Counterattack"/>
      <event type="note" rule="fow2.counterattack" stage="counterattack" round="2" group="ger1" text="Grenadier Platoon counterattacks."/>
      <comment text="The roles swap. A counterattack charges in as an assault does, but meets no defensive fire."/>
      <event type="note" rule="fow2.charge.closest-first" stage="counterattack" round="2" team="d2" other="a2" text="SMG team 2 is already in contact with Rifle team 2."/>
      <event type="note" rule="fow2.charge.closest-first" stage="counterattack" round="2" team="d3" other="a3" text="7.5cm PaK40 is already in contact with Rifle team 3."/>
    </step>
    <step n="25" after="24" question="charge" team="d0" x="15.4" y="10.927796" facing="180">
      <event type="move" rule="fow2.charge.closest-first" stage="counterattack" round="2" team="d0" other="a0" path="15.4,8.4 15.4,10.927796" facing="180" text="Leutnant charges 2.53″ into contact with Command."/>
      <event type="stage" rule="fow2.strike" stage="strike" round="2" text="Roll to hit"/>
    </step>
    <step n="26" after="25" roll="strike" team="d0" dice="6">
      <event type="roll" rule="fow2.strike" stage="strike" round="2" team="d0" other="a0" dice="6" needs="4" successes="1" text="Leutnant needs 4+, and hits."/>
    </step>
    <step n="27" after="26" roll="strike" team="d2" dice="5">
      <event type="roll" rule="fow2.strike" stage="strike" round="2" team="d2" other="a2" dice="5" needs="4" successes="1" text="SMG team 2 needs 4+, and hits."/>
    </step>
    <step n="28" after="27" roll="strike" team="d3" dice="2">
      <event type="roll" rule="fow2.strike" stage="strike" round="2" team="d3" other="a3" dice="2" needs="4" successes="0" text="7.5cm PaK40 needs 4+, and misses."/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="2" text="Allocate hits"/>
    </step>
    <step n="29" after="28" question="allocate" team="d0" chosen="a1">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="2" team="d0" text="US Army, allocating a hit: Rifle team 1."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="2" team="a1" other="d0" text="Rifle team 1 takes the hit from Leutnant."/>
    </step>
    <step n="30" after="29" question="allocate" team="d2" chosen="a2">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="2" team="d2" text="US Army, allocating a hit: Rifle team 2."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="2" team="a2" other="d2" text="Rifle team 2 takes the hit from SMG team 2."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="2" text="Casualties and result"/>
      <event type="status" rule="fow2.save.none" stage="save" round="2" team="a1" status="destroyed" on="yes" text="Rifle team 1 is destroyed."/>
      <event type="status" rule="fow2.save.none" stage="save" round="2" team="a2" status="destroyed" on="yes" text="Rifle team 2 is destroyed."/>
      <event type="note" rule="fow2.win" stage="save" round="2" team="d0" other="a0" text="The fight goes on: Command is still within 4″ of Leutnant."/>
      <event type="stage" rule="fow2.motivation" stage="motivation" round="2" text="Motivation"/>
    </step>
    <step n="31" after="30" roll="motivation" group="us1" dice="1">
      <event type="roll" rule="fow2.motivation" stage="motivation" round="2" group="us1" dice="1" needs="4" successes="0" text="1st Platoon fails its 4+ motivation test, and must break off."/>
      <comment text="Now it is the attackers who were hit, and who test."/>
      <event type="stage" rule="fow2.break-off.away" stage="break-off" round="2" text="Break off"/>
      <event type="note" rule="fow2.capture" stage="break-off" round="2" group="us1" text="1st Platoon breaks off, and must get more than 4″ from the assaulting teams or out of their sight."/>
    </step>
    <step n="32" after="31" question="break-off" team="a0" x="15.476378" y="18.049843" facing="270">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="2" team="a0" path="15.476378,12.049843 15.476378,18.049843" facing="270" text="Command falls back 6.00″."/>
    </step>
    <step n="33" after="32" question="break-off" team="a3" x="23" y="17.814173" facing="0">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="2" team="a3" path="23,11.814173 23,17.814173" facing="0" text="Rifle team 3 falls back 6.00″."/>
      <event type="stage" rule="fow2.capture" stage="capture" round="2" text="Capture"/>
      <event type="note" rule="fow2.capture" stage="capture" round="2" text="Nobody is captured."/>
      <event type="note" rule="fow2.win" stage="capture" round="2" group="ger1" outcome="defender-wins" text="Victory for Grenadier Platoon: nobody from this fight is left to oppose it within 4″."/>
      <event type="stage" rule="fow2.pin" stage="pin" round="2" text="After the fight"/>
      <event type="status" rule="fow2.pin" stage="pin" round="2" group="us1" status="pinned" on="yes" text="1st Platoon was hit in the fight, and is pinned down."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="2" text="Consolidate"/>
    </step>
    <step n="34" after="33" question="consolidate" team="d0" x="15.4" y="10.927796" facing="180"/>
    <step n="35" after="34" question="consolidate" team="d2" x="18.4" y="10.8" facing="180"/>
    <step n="36" after="35" question="consolidate" team="d3" x="23" y="10.2" facing="180">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="2" group="ger1" text="Grenadier Platoon holds the ground that it has won."/>
    </step>
  </history>
</scenario>
