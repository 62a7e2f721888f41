Nodes:
	Modified: [1]
	Removed: [3]
	Added:
		2: 4
Edges:
	Modified:
	Added:
		2: 4
	Removed:
		2: 3
