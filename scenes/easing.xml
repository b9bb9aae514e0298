<!-- Every easing, side by side. Time runs to the right and progress upwards, so each dot
     follows the curve that is painted behind it. -->
<scene nm="Easing gallery" w="1160" h="680">
  <res id="chart" file="../assets/easing/chart.png"/>
  <res id="dot" file="../assets/easing/dot.png"/>
  <res id="button" file="../assets/easing/button.png" cols="3"/>
  <res id="click" file="../assets/sounds/click.wav"/>

  <var id="span" val="2000" const="1"/>  <!-- ms for one run -->
  <var id="running" val="{#sweep.st == 'run'}"/>

  <obj id="chart" res="chart"/>
  <obj id="title" x="24" y="62" text="Easing" size="60" color="#fbf0d5"/>
  <obj id="caption" x="27" y="142" size="17" color="#b9b4e6"
       text="The same distance in the same time, 32 ways.\nTime runs to the right, progress upwards."/>

  <!-- A dot glides up by its own "ease", and drops back in no time. -->
  <template id="dot" res="dot" y="{-64 * running}" glide="{span * running}"/>

  <!-- The parent carries all the dots to the right at an even pace. -->
  <obj id="sweep" y="-12">
    <st id="ready"> <init x="24"/> <time tm="400" go="run"/> </st>
    <st id="run"> <move dx="80" tm="span"/> <move tm="900" go="ready"/> </st>

    <obj id="plain" y="150">
      <obj like="dot" x="896" ease="linear"/> <obj like="dot" x="1008" ease="cubic-bezier(0.1, 0.9, 0.9, 0.1)"/>
    </obj>
    <obj id="in" y="300">
      <obj like="dot" x="0" ease="in-sine"/> <obj like="dot" x="112" ease="in-quad"/>
      <obj like="dot" x="224" ease="in-cubic"/> <obj like="dot" x="336" ease="in-quart"/>
      <obj like="dot" x="448" ease="in-quint"/> <obj like="dot" x="560" ease="in-expo"/>
      <obj like="dot" x="672" ease="in-circ"/> <obj like="dot" x="784" ease="in-back"/>
      <obj like="dot" x="896" ease="in-elastic"/> <obj like="dot" x="1008" ease="in-bounce"/>
    </obj>
    <obj id="out" y="450">
      <obj like="dot" x="0" ease="out-sine"/> <obj like="dot" x="112" ease="out-quad"/>
      <obj like="dot" x="224" ease="out-cubic"/> <obj like="dot" x="336" ease="out-quart"/>
      <obj like="dot" x="448" ease="out-quint"/> <obj like="dot" x="560" ease="out-expo"/>
      <obj like="dot" x="672" ease="out-circ"/> <obj like="dot" x="784" ease="out-back"/>
      <obj like="dot" x="896" ease="out-elastic"/> <obj like="dot" x="1008" ease="out-bounce"/>
    </obj>
    <obj id="in-out" y="600">
      <obj like="dot" x="0" ease="in-out-sine"/> <obj like="dot" x="112" ease="in-out-quad"/>
      <obj like="dot" x="224" ease="in-out-cubic"/> <obj like="dot" x="336" ease="in-out-quart"/>
      <obj like="dot" x="448" ease="in-out-quint"/> <obj like="dot" x="560" ease="in-out-expo"/>
      <obj like="dot" x="672" ease="in-out-circ"/> <obj like="dot" x="784" ease="in-out-back"/>
      <obj like="dot" x="896" ease="in-out-elastic"/> <obj like="dot" x="1008" ease="in-out-bounce"/>
    </obj>
  </obj>

  <!-- It acts on release, so sliding off a pressed button cancels it. -->
  <obj id="button" res="button" x="700" y="96" c1="{if(down, 2, hover)}">
    <var id="down"/>
    <click do="down = 1"> <play res="click"/> </click>
    <release do="down = 0"> <set if="hover" obj="sweep" st="ready"/> </release>
    <obj id="label" y="{13 + 4 * down}" w="180" align="center" size="21" text="Replay" color="#fffaea"/>
  </obj>
</scene>
