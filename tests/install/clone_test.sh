#!/bin/bash
# Installs as a user would, and then uses each installation with the source and the build gone.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

PATH=${PATH#"$NONET_BUILD:"}
unset MAKEFLAGS MAKELEVEL DESTDIR "${!GIT_@}"
unique=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solved=534678912672195348198342567859761423426853791713924856961537284287419635345286179

studio=$(find "$NONET_BUILD" -maxdepth 1 -name nonet.html)
site=$(mktemp -d)
trap 'rm -rf "$site"' EXIT

# The repository is made from the source archive, so it has the changes not yet committed too.
publish_source() {
    tar -xf "$("$REPOSITORY/scripts/archive" .)" --one-top-level=origin --strip-components 1
    git -C origin init -q
    git -C origin add -A
    git -C origin -c user.name=test -c user.email=test commit -q --no-gpg-sign -m source
}

# One build serves every test. To be quick and to need no network, it is not optimised, and it
# borrows the studio from the build under test, if that has one.
build_and_install() {
    git clone -q "file://$site/origin" clone
    export SETUP=no CMAKE_FLAGS=-DCMAKE_BUILD_TYPE=None
    make -C clone install-cli PREFIX="$site/cli"
    CMAKE_FLAGS+=" -DNONET_STUDIO=OFF -DNONET_STUDIO_FILE='$studio'"
    make -C clone install package PREFIX="$site/a prefix"
    make -C clone install DESTDIR="$site/stage" PREFIX=/opt/nonet
    is_empty "$(git -C clone status --porcelain)"
    mv clone/build/nonet_*.deb clone/build/nonet-*.tar.gz .
    rm -rf clone
}

builds_through_pkg_config() {
    local flags
    flags=$(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs nonet)
    xargs cc "$1/share/doc/nonet/examples/leetcode37.c" -o example <<<"$flags"
    same "$(LD_LIBRARY_PATH=$1/lib ./example | tr -d '\n')" "$solved"
    readelf -d example | grep -qF '[libnonet.so.0]'
}

builds_through_find_package() {
    cp "$1/share/doc/nonet/examples/leetcode37.c" .
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(user C)
find_package(nonet 0.1 REQUIRED)
foreach(library nonet static)
  add_executable(with_${library} leetcode37.c)
  target_link_libraries(with_${library} nonet::${library})
endforeach()
END
    run 0 cmake -B build -DCMAKE_PREFIX_PATH="$1"
    run 0 cmake --build build
    grep -qxF "nonet_DIR:PATH=$1/lib/cmake/nonet" build/CMakeCache.txt
    same "$(build/with_nonet | tr -d '\n')" "$solved"
    same "$(build/with_static | tr -d '\n')" "$solved"
}

finds_its_studio() {
    local page
    page=$(realpath "$1/share/nonet/nonet.html")
    same_bytes "$studio" "$page"
    same "$("$1/bin/nonet" play --no-browser)" "file://${page// /%20}"
}

works() {
    same "$("$1/bin/nonet" solve "$unique")" "$solved"
    "$1/bin/nonet" print -o a.pdf --solutions "$unique"
    pdftotext -raw a.pdf - | tr -d ' \n' | grep -q "$solved"
    [ -z "$studio" ] || finds_its_studio "$1"
    builds_through_pkg_config "$1"
    builds_through_find_package "$1"
}

test_installation_under_a_prefix() {
    works "$site/a prefix"
    cd "$site/a prefix/share"
    ls man/man1/nonet.1 bash-completion/completions/nonet zsh/site-functions/_nonet >/dev/null
}

test_staged_installation_has_the_same_files_and_names_no_folder() {
    diff -r "$site/a prefix" "$site/stage/opt/nonet"
    run 1 grep -rlI "$site" "$site/stage"
}

# Configuring the package would only run ldconfig, which is not this test's to do.
test_debian_package() {
    mkdir -p root/var/lib/dpkg/{info,updates}
    touch root/var/lib/dpkg/status
    PATH=$PATH:/usr/sbin:/sbin run 0 dpkg --root="$PWD/root" --log=dpkg.log \
        --force-not-root --unpack "$site"/nonet_*.deb
    works "$PWD/root/usr"
    ls root/usr/share/{man/man1/nonet.1.gz,zsh/vendor-completions/_nonet} >/dev/null
    dpkg-deb --field "$site"/nonet_*.deb Depends | grep libpangocairo | grep -q fonts-dejavu-core
}

test_source_archive_has_the_repositorys_files() {
    tar -xf "$site"/nonet-*.tar.gz
    diff -r --exclude .git "$site/origin" nonet-*
}

test_library_exports_the_headers_functions_and_needs_only_libc() {
    cd "$site/a prefix"
    same "$(nm -D --defined-only -j lib/libnonet.so | sort)" \
        "$(cat include/nonet/*.h | tr -d '\n' | grep -oP 'NONET_API [^(;#]*?\Knonet_\w+(?=\()' | sort)"
    is_empty "$(nm -g --defined-only -j lib/libnonet.a | sed '/^nonet_/d; /:$/d; /^$/d')"
    same "$(objdump -p lib/libnonet.so | awk '$1 == "NEEDED" { print $2 }')" libc.so.6
}

test_command_alone() {
    run 0 "$site/cli/bin/nonet" print -o a.svg "$unique"
    run 2 "$site/cli/bin/nonet" print -o a.pdf "$unique"
    said 'the PDF helper is missing'
    builds_through_pkg_config "$site/cli"
}

test_uninstall_removes_all_of_nonet_and_nothing_else() {
    cp -a "$site/a prefix" prefix
    touch prefix/lib/libother.so
    run 0 make -C "$site/origin" uninstall PREFIX="$PWD/prefix"
    same "$(find prefix ! -type d -o -name '*nonet*')" prefix/lib/libother.so
}

(
    set -e
    cd "$site"
    publish_source
    build_and_install
) >"$site/log" 2>&1
built=$? # in a condition, the subshell would ignore set -e
[ $built = 0 ] || fail "$(tail -n 40 "$site/log")"

run_tests
