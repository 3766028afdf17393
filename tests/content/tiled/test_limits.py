"""Files that would take great time or memory to read are refused."""

import base64
import gzip
import tracemalloc
import zlib

import numpy as np
import pytest
import zstandard

DEEP = 50_000
CLASS = '<property name="a" type="class"><properties>'


def packed_layer(data, compression, side):
    start = f'<layer name="surface" width="{side}" height="{side}">'
    text = base64.b64encode(data).decode()
    return f'{start}<data encoding="base64" compression="{compression}">{text}</data></layer>'


@pytest.mark.parametrize(
    "parts",
    [
        {"layers": "<group>" * DEEP + "</group>" * DEEP},
        {"layers": "<a>" * DEEP},
        {"properties": CLASS * DEEP + "</properties></property>" * DEEP},
        {
            "properties": CLASS * 30
            + '<property name="b" value=""/>'
            + "</properties></property>" * 30
        },
        {"properties": f'<property name="wind" value="{"[" * DEEP}"/>'},
        {"properties": f'<property name="wind" value="{{{"a." * DEEP}a=1}}"/>'},
    ],
    ids=["groups", "elements", "classes", "classes as a field", "TOML lists", "TOML keys"],
)
def test_deep_nesting_in_xml_is_refused(draw, read, parts):
    parts = {key: text.replace('name="a"', 'name="wind"') for key, text in parts.items()}
    [error] = read(draw(**parts)).errors
    assert "nested too deeply" in error


@pytest.mark.parametrize("opening", ["[", '{"a":', '{"type":"group","layers":['])
@pytest.mark.parametrize("name", ["map.tmj", "deep.tsj", "deep.tj"])
def test_deep_nesting_in_json_is_refused(draw, read, write, opening, name):
    path = write('{"x":"[[\\"",\n"layers":' + opening * DEEP, name)
    if name == "deep.tsj":
        path = draw(tilesets='<tileset firstgid="9" source="deep.tsj"/>')
    elif name == "deep.tj":
        path = draw('<object template="deep.tj"/>')
    [error] = read(path).errors
    assert error.endswith("2: this is nested too deeply; the limit is 100 levels")


def test_groups_as_deep_as_anyone_makes_them_load(draw, read):
    assert read(draw(layers="<group>" * 90 + "</group>" * 90)).errors == []


def test_xml_entities_are_not_expanded(read, write):
    path = write('<!DOCTYPE map [<!ENTITY a "aaaa">]><map version="&a;"/>', "map.tmx")
    assert "DOCTYPE" in read(path).errors[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [("map.tmx", "<map>" + "<a/>" * 250_000), ("map.tmj", "[" + "[]," * 250_000)],
    ids=["XML", "JSON"],
)
def test_too_many_elements_are_refused(read, write, name, text):
    assert "over the limit of 250,000 elements" in read(write(text, name)).errors[0]


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_is_decompressed_no_further_than_its_size(draw, read, compression):
    compress = {"zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
    path = draw(layers=packed_layer(compress[compression](bytes(30_000_000)), compression, 4))
    read(draw(name="first.tmx"))
    tracemalloc.start()
    [error] = read(path).errors
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "is not 4 by 4: it has more tiles" in error and peak < 10_000_000


def test_a_layer_cannot_claim_a_huge_size(draw, read):
    [error] = read(draw(layers=packed_layer(b"", "zlib", 100_000))).errors
    assert "the limit is 1 to 1,024 tiles a side" in error


def test_a_layer_of_wrong_tiles_gives_a_bounded_number_of_errors(draw, read, write):
    data = zlib.compress(np.arange(3, 10_003, dtype="<u4").tobytes())
    text = draw(layers=packed_layer(data, "zlib", 100)).read_text()
    path = write(
        text.replace('width="6" height="4" tile', 'width="100" height="100" tile'), "a.tmx"
    )
    assert len(read(path).errors) == 200


def test_a_large_template_cannot_be_multiplied(draw, read, write):
    large = f'<properties><property name="lore" value="{"a" * 100_000}"/></properties>'
    write(f'<template><object type="creature">{large}</object></template>', "large.tx")
    [error] = read(draw('<object template="large.tx"/>' * 1000)).errors
    assert "the objects are over the limit" in error


def test_a_list_with_too_many_entries_is_refused(draw, read):
    [error] = read(draw(properties=f'<property name="expect" value="{"1," * 30_000}"/>')).errors
    assert "over the limit of 20,000 entries" in error


def test_many_notes_are_cut_short_and_are_no_error(draw, read):
    properties = "".join(f'<property name="x{number}" value=""/>' for number in range(900))
    _, errors, notes = read(draw(properties=properties))
    assert (errors, len(notes)) == ([], 101)
