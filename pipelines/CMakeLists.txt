stepscope_layer(pipelines USES model importers analysis)
