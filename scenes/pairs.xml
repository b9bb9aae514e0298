<!-- Memory. Turn two cards at a time, and find all nine pairs. -->
<scene nm="Memory pairs" w="800" h="600">
  <res id="night" file="../assets/pairs/night.png"/>
  <res id="cards" file="../assets/pairs/cards.png" cols="10"/>  <!-- nine faces, then the back -->
  <res id="button" file="../assets/pairs/button.png" cols="3"/>
  <res id="banner" file="../assets/pairs/banner.png"/>
  <res id="click" file="../assets/sounds/click.wav"/>
  <res id="flip" file="../assets/sounds/flip.wav"/>
  <res id="match" file="../assets/sounds/match.wav"/>
  <res id="win" file="../assets/sounds/win.wav"/>

  <var id="turned" val="{count(#card, st == 'up')}"/>
  <var id="found" val="{count(#card, st == 'matched') / 2}"/>
  <var id="face1"/> <var id="face2"/>  <!-- of the last two cards turned -->
  <var id="tries"/>

  <obj id="night" res="night"/>

  <obj id="game">
    <st id="play"> <when if="turned == 2" do="tries += 1" go="compare"/> </st>
    <st id="compare"> <time tm="350" if="face1 == face2" go="hit" else="miss"/> </st>
    <st id="hit"> <set obj="card" where="st == 'up'" st="matched"/> <play res="match" go="play"/> </st>
    <st id="miss"> <time tm="550" go="play"> <set obj="card" where="st == 'up'" st="closing"/> </time> </st>
  </obj>

  <!-- Two cards get each face. They start below the stage and are dealt one by one. -->
  <obj id="card" count="18" res="cards" c1="9" x="343" y="620" ang="-40">
    <var id="face" val="shuffle(i, 18) % 9"/>
    <st id="dealt">
      <move tm="i * 30"/> <move tx="48 + i % 6 * 118" ty="103 + floor(i / 6) * 154" tm="400" ease="out-cubic" go="down"/>
      <rot ta="0" tm="i * 30 + 380"/>
    </st>
    <st id="down"> <click if="turned &lt; 2" do="face1 = face2; face2 = face" go="up"> <play res="flip"/> </click> </st>
    <!-- A flip: narrow to nothing, change the picture, widen again. -->
    <st id="up"> <scale tx="0" tm="120" ease="in-sine"> <draw c1="face"/> </scale> <scale tx="1" tm="120" ease="out-sine"/> </st>
    <st id="closing">
      <scale tx="0" tm="120" ease="in-sine"> <draw c1="9"/> </scale> <scale tx="1" tm="120" ease="out-sine" go="down"/>
    </st>
    <st id="matched"> <scale ts="1.12" tm="140" ease="out-quad"/> <scale ts="0.88" tm="400" ease="out-back"/> </st>
  </obj>

  <obj id="victory" w="800" h="600" color="#12122c99" al="0">
    <st id="hidden"> <when if="found == 9" go="won"/> </st>
    <st id="won"> <play res="win"/> <alpha tm="400"/> <alpha ta="1" tm="350"/> </st>
    <obj id="banner" res="banner" x="200" y="206">
      <obj y="88" w="400" align="center" size="38" text="All found!" color="#8e3447"/>
      <obj y="144" w="400" align="center" size="20" text="in {tries} tries" color="#4a2a35"/>
    </obj>
  </obj>

  <obj id="title" x="32" y="22" size="40" text="Pairs" color="#fbf0d5"/>
  <obj id="progress" x="230" y="35" size="21" text="Found {found} of 9" color="#f6c660"/>
  <obj id="counter" x="430" y="35" size="21" text="Tries {tries}" color="#c9c4f0"/>

  <!-- A restart forgets the variables and shuffles anew. -->
  <obj id="again" res="button" x="622" y="23" c1="{if(down, 2, hover)}">
    <var id="down"/>
    <click do="down = 1"> <play res="click"/> </click>
    <release if="hover" scene="pairs.xml" restart="1"/> <release do="down = 0"/>
    <obj id="label" y="{11 + 4 * down}" w="150" align="center" size="19" text="New deal" color="#fffaea"/>
  </obj>
</scene>
