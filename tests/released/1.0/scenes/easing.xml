<!-- Every easing, side by side. Time runs to the right and progress upwards, so each dot
     follows the curve that is painted behind it. -->
<scene nm="Easing gallery" w="1160" h="680">
  <res id="chart" file="../assets/easing/chart.png"/>
  <res id="dot" file="../assets/easing/dot.png"/>
  <res id="button" file="../assets/easing/button.png" cols="3"/>
  <res id="click" file="../assets/sounds/click.wav"/>

  <var id="span" val="2000"/>  <!-- ms for one run -->
  <var id="rewind" val="0"/>   <!-- 1 while the dots are to wait at the start -->

  <obj id="chart" res="chart"/>
  <obj id="title" x="24" y="62" text="Easing" size="60" color="#fbf0d5"/>
  <obj id="caption" x="27" y="142" size="17" color="#b9b4e6"
       text="The same distance in the same time, 32 ways.\nTime runs to the right, progress upwards."/>

  <!-- Each dot supplies its own "run". -->
  <template id="dot" res="dot">
    <st id="ready"> <init y="0"/> <time if="not rewind" go="run"/> </st>
    <st id="run"/>
  </template>

  <!-- The parent carries all the dots to the right at an even pace. -->
  <obj id="sweep" x="24" y="-12">
    <st id="run"> <init do="rewind = 0"/> <move dx="80" tm="span"/> <move tm="900" go="back"/> </st>
    <st id="back"> <init x="24" do="rewind = 1"/> <time tm="400" go="run"/> </st>

    <obj id="plain" y="150">
      <obj like="dot" id="linear" x="896"> <st id="run"> <move ty="-64" tm="span" ease="linear"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="bezier" x="1008"> <st id="run"> <move ty="-64" tm="span" ease="cubic-bezier(0.1, 0.9, 0.9, 0.1)"/> <time if="rewind" go="ready"/> </st> </obj>
    </obj>
    <obj id="in" y="300">
      <obj like="dot" id="sine" x="0"> <st id="run"> <move ty="-64" tm="span" ease="in-sine"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quad" x="112"> <st id="run"> <move ty="-64" tm="span" ease="in-quad"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="cubic" x="224"> <st id="run"> <move ty="-64" tm="span" ease="in-cubic"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quart" x="336"> <st id="run"> <move ty="-64" tm="span" ease="in-quart"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quint" x="448"> <st id="run"> <move ty="-64" tm="span" ease="in-quint"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="expo" x="560"> <st id="run"> <move ty="-64" tm="span" ease="in-expo"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="circ" x="672"> <st id="run"> <move ty="-64" tm="span" ease="in-circ"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="back" x="784"> <st id="run"> <move ty="-64" tm="span" ease="in-back"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="elastic" x="896"> <st id="run"> <move ty="-64" tm="span" ease="in-elastic"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="bounce" x="1008"> <st id="run"> <move ty="-64" tm="span" ease="in-bounce"/> <time if="rewind" go="ready"/> </st> </obj>
    </obj>
    <obj id="out" y="450">
      <obj like="dot" id="sine" x="0"> <st id="run"> <move ty="-64" tm="span" ease="out-sine"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quad" x="112"> <st id="run"> <move ty="-64" tm="span" ease="out-quad"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="cubic" x="224"> <st id="run"> <move ty="-64" tm="span" ease="out-cubic"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quart" x="336"> <st id="run"> <move ty="-64" tm="span" ease="out-quart"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quint" x="448"> <st id="run"> <move ty="-64" tm="span" ease="out-quint"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="expo" x="560"> <st id="run"> <move ty="-64" tm="span" ease="out-expo"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="circ" x="672"> <st id="run"> <move ty="-64" tm="span" ease="out-circ"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="back" x="784"> <st id="run"> <move ty="-64" tm="span" ease="out-back"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="elastic" x="896"> <st id="run"> <move ty="-64" tm="span" ease="out-elastic"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="bounce" x="1008"> <st id="run"> <move ty="-64" tm="span" ease="out-bounce"/> <time if="rewind" go="ready"/> </st> </obj>
    </obj>
    <obj id="in-out" y="600">
      <obj like="dot" id="sine" x="0"> <st id="run"> <move ty="-64" tm="span" ease="in-out-sine"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quad" x="112"> <st id="run"> <move ty="-64" tm="span" ease="in-out-quad"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="cubic" x="224"> <st id="run"> <move ty="-64" tm="span" ease="in-out-cubic"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quart" x="336"> <st id="run"> <move ty="-64" tm="span" ease="in-out-quart"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="quint" x="448"> <st id="run"> <move ty="-64" tm="span" ease="in-out-quint"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="expo" x="560"> <st id="run"> <move ty="-64" tm="span" ease="in-out-expo"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="circ" x="672"> <st id="run"> <move ty="-64" tm="span" ease="in-out-circ"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="back" x="784"> <st id="run"> <move ty="-64" tm="span" ease="in-out-back"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="elastic" x="896"> <st id="run"> <move ty="-64" tm="span" ease="in-out-elastic"/> <time if="rewind" go="ready"/> </st> </obj>
      <obj like="dot" id="bounce" x="1008"> <st id="run"> <move ty="-64" tm="span" ease="in-out-bounce"/> <time if="rewind" go="ready"/> </st> </obj>
    </obj>
  </obj>

  <!-- It acts on release, so sliding off a pressed button cancels it. -->
  <obj id="button" res="button" x="700" y="96">
    <st id="idle"> <draw c1="0"/> <enter go="over"/> <click go="pressed"/> </st>
    <st id="over"> <draw c1="1"/> <leave go="idle"/> <click go="pressed"/> </st>
    <st id="pressed"> <draw c1="2"/> <play res="click"/> <release if="hover" go="fired" else="idle"/> </st>
    <st id="fired"> <set obj="sweep" st="back" go="over"/> </st>
    <obj id="label" y="13" w="180" align="center" size="21" text="Replay" color="#fffaea">
      <st id="up"> <init y="13"/> <time if="#parent.st == 'pressed'" go="down"/> </st>
      <st id="down"> <init y="17"/> <time if="#parent.st != 'pressed'" go="up"/> </st>
    </obj>
  </obj>
</scene>
