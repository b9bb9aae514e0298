<scene w="300" h="100" bg="#00f">
  <obj x="20" y="20" size="40" outline="#f00" ow="6" text="██"/>
  <obj x="150" y="20" size="40" outline="#f00" ow="6" al="0.5" text="█"/>
</scene>
<!--
The outline lies outside the letters, and the second letter's does not cut into the first.
pixel 0 11 40 #0000ff
pixel 0 16 40 #ff0000
pixel 0 22 40 #ffffff
pixel 0 47 40 #ffffff
pixel 0 40 16 #ff0000
It does not show through a letter that is fading.
pixel 0 146 40 #800080
pixel 0 165 40 #8080ff
-->
