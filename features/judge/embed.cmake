# Usage: cmake -DFOLDER=... -DOUTPUT=... -P embed.cmake
# Writes the files of FOLDER as C arrays, so that the installed command needs none of them.
file(GLOB names LIST_DIRECTORIES false RELATIVE ${FOLDER} ${FOLDER}/*.*)
set(text "#include \"judge/source.h\"\n\nconst harness_file harness_files[] = {\n")
foreach(name ${names})
    file(READ ${FOLDER}/${name} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    string(APPEND text "    {\"${name}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}    {0},\n};\n")
