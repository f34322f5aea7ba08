from apps.reports.drawing import element


def test_text_and_attributes_are_escaped_and_elements_are_not():
    drawn = element("g", element("text", "<Bo> & Ada"), "</g>", aria_label='"><x', class_=None)
    assert drawn == (
        '<g aria-label="&quot;&gt;&lt;x"><text>&lt;Bo&gt; &amp; Ada</text>&lt;/g&gt;</g>'
    )


def test_only_shapes_close_themselves():
    assert element("circle", r=0) == '<circle r="0"/>'
    assert element("div", class_="clock") == '<div class="clock"></div>'
