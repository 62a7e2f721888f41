<!-- The tables nodes and edges are patterns too. -->
<patterns>
  <!-- Nodes that are in both graphs. -->
  <pattern>
    <id>paired_nodes</id>
    <table>nodes</table>
    <matcher>
      <type>function</type>
      <functionName>isPaired</functionName>
    </matcher>
  </pattern>
  <!-- Nodes that are only in the original graph. -->
  <pattern>
    <id>removed_nodes</id>
    <table>nodes</table>
    <matcher>
      <type>function</type>
      <functionName>isRemoved</functionName>
    </matcher>
  </pattern>
  <!-- Edges that are only in the original graph. -->
  <pattern>
    <id>removed_edges</id>
    <table>edges</table>
    <matcher>
      <type>function</type>
      <functionName>isRemoved</functionName>
    </matcher>
  </pattern>
</patterns>
