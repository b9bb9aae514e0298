<!-- The controls, for a light scene. For a look of your own, copy this file and change the colours. -->
<scene>
  <var id="ink"      const="1" val="'#1b2140'"/>  <!-- words -->
  <var id="muted"    const="1" val="'#687091'"/>  <!-- words that matter less -->
  <var id="paper"    const="1" val="'#ffffff'"/>  <!-- cards and fields -->
  <var id="well"     const="1" val="'#eef0f8'"/>  <!-- what is sunk into the paper -->
  <var id="edge"     const="1" val="'#d5d9ea'"/>  <!-- borders and tracks -->
  <var id="accent"   const="1" val="'#5548e8'"/>  <!-- what is on, or chosen -->
  <var id="onAccent" const="1" val="'#ffffff'"/>  <!-- words on the accent -->
  <include file="kit.xml"/>
</scene>
