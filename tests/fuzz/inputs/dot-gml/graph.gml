Creator "x"
graph [ directed 1 # a comment
node [ id 1 label "a &amp; &#233;&#x41;" graphics [ x 1.5E2 ] tag 1 tag 2 ] node [ id 2 ]
edge [ id 0 source 1 target 2 weight 0.5 ] ]
