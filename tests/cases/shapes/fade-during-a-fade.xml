<scene w="100" h="100" bg="#00ff00"><obj><time tm="100" scene="cross-fade.xml" fade="200"/></obj></scene>
<!--
The second fade starts at 200 ms, from a frame that is half green and half red.
pixel 200 50 50 #808000
pixel 400 50 50 #404080
-->
