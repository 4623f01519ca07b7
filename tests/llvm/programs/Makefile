# A build in which only some of the tools use the installed LLVM.
VPATH := $(dir $(MAKEFILE_LIST))

all: gcc.o clang.o rustup.o debian.o sanitized.txt

gcc.o: opener.c
	gcc -O2 -c $< -o $@
clang.o: opener.c
	$(CLANG) -O2 -c $< -o $@
rustup.o: checksum.rs
	+rustc -O --crate-type=lib --emit=obj $< -o $@
debian.o: checksum.rs
	+$(DEBIAN_RUSTC) -O --crate-type=lib --emit=obj $< -o $@
sanitized.txt: hello.c
	gcc -fsanitize=thread $< -o sanitized && ./sanitized > $@
