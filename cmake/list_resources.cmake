# Writes a Qt resource file, -DQRC=FILE, that lists everything in the simulated-* folders beside it.
get_filename_component(folder "${QRC}" DIRECTORY)
file(GLOB_RECURSE files RELATIVE "${folder}" "${folder}/simulated-*/*")
list(FILTER files EXCLUDE REGEX "/truth\\.json$")
list(JOIN files "</file><file>" entries)
file(WRITE "${QRC}" "<RCC><qresource><file>${entries}</file></qresource></RCC>")
