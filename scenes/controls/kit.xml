<!-- Eight controls, as templates. Include light.xml or dark.xml, which give the colours and bring this file in.
     A control keeps its setting in a variable of its own: read it as #volume.value, and assign it with "do". -->
<scene>
  <var id="touches"/>  <!-- counts presses on any control, so that a text field can tell when to stop listening -->

  <!-- <obj like="button" text="Save"> <st id="pressed"> <init do="saved = 1"/> </st> </obj>
       It acts on release, so sliding off cancels it. -->
  <template id="button" w="140" h="44" corner="12" size="15" align="center" valign="middle" color="onAccent"
            fill="{mix(accent, '#fff', if(over and enabled, 0.26, 0.12))}" fill2="accent" shadow="0 4 12 #10143033"
            sx="{if(st == 'down', 0.96, 1)}" sy="{if(st == 'down', 0.96, 1)}" glide="90"
            al="{if(enabled, 1, 0.4)}" layer="{not enabled}">
    <var id="enabled" val="1"/>
    <st id="up">   <click if="enabled" do="touches += 1" go="down"/> </st>
    <st id="down"> <release if="over" go="pressed" else="up"/> </st>
    <st id="pressed"/>
    <when if="st == 'pressed'" go="up"/>
  </template>
  <template id="plainButton" like="button" color="ink" stroke="edge" shadow="0 1 3 #10143014"
            fill="{if(over and enabled, well, paper)}" fill2="{if(over and enabled, well, paper)}"/>

  <!-- <obj id="music" like="toggle" text="Music"/>   #music.on is 1 or 0. -->
  <template id="toggle" w="220" h="30" size="15" valign="middle" color="ink">
    <var id="on"/>
    <click do="on = not on; touches += 1"/>
    <obj id="track" x="{parent.w - 52}" w="52" h="30" corner="15" fill="{if(on, accent, edge)}" glide="140">
      <obj x="{3 + 22 * on}" y="3" w="24" h="24" shape="oval" fill="#fff" shadow="0 2 4 #10143044" glide="180" ease="out-cubic"/>
    </obj>
  </template>

  <!-- <obj id="volume" like="slider"/>   #volume.value goes from low to high, by step. -->
  <template id="slider" w="220" h="32" px="0">
    <var id="value"/> <var id="low"/> <var id="high" val="100"/> <var id="step" val="1"/>
    <var id="pointed" val="{clamp(low + step * round((mouse.x - gx - 12) / (w - 24) * (high - low) / step), low, high)}"/>
    <var id="reach" val="{12 + (w - 24) * clamp((value - low) / (high - low), 0, 1)}"/>
    <st id="rest"> <click do="touches += 1" go="held"/> </st>
    <st id="held">
      <init do="value = pointed"/>
      <when if="value != pointed" go="held"/>
      <release do="value = pointed" go="rest"/>
    </st>
    <obj y="13" w="{parent.w}" h="6" corner="3" fill="edge"/>
    <obj y="13" w="{reach}" h="6" corner="3" fill="accent"/>
    <obj id="knob" x="{reach - 12}" y="4" w="24" h="24" shape="oval" fill="#fff" stroke="accent" shadow="0 2 6 #10143044"
         sw="{if(parent.st == 'held', 7, if(parent.over, 5, 3))}"/>
  </template>

  <!-- <obj id="view" like="tabs"> <var id="names" list="'Day', 'Week'"/> <obj like="tab" count="2"/> </obj>
       #view.chosen counts from 0. -->
  <template id="tabs" w="240" h="40" corner="12" fill="well">
    <var id="chosen"/>
    <var id="span" val="{(w - 8) / len(names)}"/>
    <obj x="{4 + chosen * span}" y="4" w="{span}" h="{parent.h - 8}" corner="9" fill="paper" shadow="0 1 4 #10143033"
         glide="200" ease="out-cubic"/>
  </template>
  <template id="tab" x="{4 + i * span}" w="{span}" h="{parent.h}" size="14" align="center" valign="middle"
            text="{tr(names[i])}" color="{if(i == chosen, accent, if(over, ink, muted))}">
    <click do="chosen = i; touches += 1"/>
  </template>

  <!-- <obj id="name" like="field"/>   #name.value is what has been typed. Enter, or another control, ends the typing. -->
  <template id="field" w="240" h="44" corner="12" fill="paper" glide="120"
            stroke="{if(st == 'editing', accent, edge)}" sw="{if(st == 'editing', 2, 1)}">
    <var id="value" val="''"/> <var id="prompt" val="''"/> <var id="longest" val="60"/> <var id="touch"/>
    <st id="rest"> <click do="touches += 1; touch = touches" go="editing"/> </st>
    <st id="editing">
      <typing var="value" max="longest" go="editing"/>  <!-- entering afresh keeps the caret lit -->
      <key code="Enter" go="rest"/>
      <when if="touches != touch" go="rest"/>
    </st>
    <!-- Words that outgrow the field slide out to the left. -->
    <obj id="view" x="14" w="{parent.w - 28}" h="{parent.h}" clip="1" ox="{max(#words.w + 3 - w, 0)}">
      <obj h="{parent.h}" valign="middle" size="15" color="muted" text="{tr(prompt)}" al="{if(value == '', 0.7, 0)}"/>
      <obj id="words" h="{parent.h}" valign="middle" size="15" color="ink" text="{value}"/>
      <obj id="caret" x="{#words.w}" y="{parent.h / 2 - 10}" w="2" h="20" fill="accent"
           al="{parent.parent.st == 'editing' and parent.parent.t % 1000 &lt; 500}"/>
    </obj>
  </template>

  <!-- <obj id="city" like="list"> <var id="names" list="'Oslo', 'Lima'"/> <obj like="row" count="2"/> </obj>
       #city.chosen counts from 0, and is -1 at first. -->
  <template id="list" w="240" h="160" corner="12" fill="well" scroll="y">
    <var id="chosen" val="-1"/>
    <var id="shown" val="{h / (len(names) * 36)}"/>  <!-- the share of the rows that is in view -->
    <obj id="thumb" x="{parent.w - 9}" y="{parent.oy * (1 + shown) + 6}" w="4" h="{max(parent.h * shown - 12, 4)}" z="1"
         corner="2" fill="muted" al="{if(shown &lt; 1, 0.5, 0)}"/>
  </template>
  <template id="row" y="i * 36" w="{parent.w}" h="36">
    <click do="chosen = i; touches += 1"/>
    <obj x="4" y="3" w="{parent.w - 18}" h="30" corner="9" fill="accent" al="{if(i == chosen, 1, 0.1 * parent.over)}" glide="100"/>
    <obj x="16" h="36" valign="middle" size="14" text="{tr(names[i])}" color="{if(i == chosen, onAccent, ink)}"/>
  </template>

  <!-- <obj id="sure" like="dialog" w="800" h="600"> <st id="accepted"> <init do="..."/> </st> </obj>
       Give it the scene's size, put it last, and show it with <set obj="sure" st="open"/>. -->
  <template id="dialog" fill="#0c102899" modal="1" al="{st == 'open'}" glide="160">
    <var id="heading" val="'Are you sure?'"/> <var id="message" val="''"/>
    <var id="yes" val="'OK'"/> <var id="no" val="'Cancel'"/>
    <st id="closed"/>
    <st id="open"> <key code="Enter" go="accepted"/> <key code="Escape" go="closed"/> </st>
    <st id="accepted"/>
    <obj id="box" x="{parent.w / 2 - 210}" y="{parent.h / 2 - if(parent.st == 'open', 110, 94)}" w="420" h="210"
         corner="20" fill="paper" shadow="0 24 60 #0006" glide="200" ease="out-cubic">
      <obj x="32" y="30" size="22" color="ink" rich="1" text="[b]{tr(heading)}[/b]"/>
      <obj x="32" y="70" w="356" size="15" lh="1.45" color="muted" text="{tr(message)}"/>
      <obj id="cancel" like="plainButton" x="136" y="138" w="120" text="{tr(no)}">
        <st id="pressed"> <set obj="parent.parent" st="closed"/> </st>
      </obj>
      <obj id="accept" like="button" x="268" y="138" w="120" text="{tr(yes)}">
        <st id="pressed"> <set obj="parent.parent" st="accepted"/> </st>
      </obj>
    </obj>
  </template>

  <!-- <obj like="tooltip"> <var id="tip" val="'Saves a copy'"/> </obj>
       Put it inside what it explains. It shows above that, once the pointer has rested there. -->
  <template id="tooltip" x="{(parent.w - w) / 2}" y="-44" w="{#words.w + 28}" h="32" corner="9" fill="ink"
            shadow="0 6 14 #10143040" al="0">
    <st id="hidden"> <alpha ta="0" tm="100"/> <when if="parent.over and idle > 350" go="shown"/> </st>
    <st id="shown">  <alpha ta="1" tm="140"/> <when if="not parent.over" go="hidden"/> </st>
    <obj x="{parent.w / 2 - 6}" y="25" w="12" h="12" ang="45" corner="2" fill="ink"/>
    <obj id="words" x="14" h="32" valign="middle" size="13" color="paper" text="{tr(tip)}"/>
  </template>
</scene>
