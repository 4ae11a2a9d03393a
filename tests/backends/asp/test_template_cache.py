"""The policy for when a template is grounded."""

from solver.backends.asp.template_cache import TemplatePool, defer_template_grounding, find_template
from solver.grammar.entry import Entry


def test_deferred_template_is_grounded_by_first_request_after_block():
    pool = TemplatePool()

    def request_template():
        return find_template(pool, [Entry("property", None, 0, 1, 0b1)], 1, 0, (), 1, 2)

    with defer_template_grounding(True):
        assert not any(request_template() for _ in range(50))
    assert request_template()
    with defer_template_grounding(True):
        assert request_template()
