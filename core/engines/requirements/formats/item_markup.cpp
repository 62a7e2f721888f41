#include "core/engines/requirements/formats/item_markup.h"

#include "core/base/tr.h"

namespace lw::requirements {

MarkupRemover::MarkupRemover(const Records& records) : m_records(records), m_syntax(records.syntax) {
    const auto hasHtml = [](const io::Row& row) {
        return std::ranges::any_of(row.cells, markup::isWholeHtml, &io::Cell::text);
    };
    if (m_syntax == markup::Syntax::Unknown && std::ranges::any_of(records.table.rows(), hasHtml)) {
        m_syntax = markup::Syntax::Html;
    }
}

void MarkupRemover::clean(Item& item, const io::Row& row) {
    io::TextEffects effects = m_records.effects.value(&row - m_records.table.rows().data());
    bool isMarked = false;
    const auto makePlain = [&](QString& text) {
        const io::PlainText plain = markup::plainOf(text, m_syntax, m_records.table.locationOf(row));
        if (plain.text != text) {
            text = plain.text.normalized(QString::NormalizationForm_C);
            effects.add(plain.effects);
            isMarked = true;
        }
    };
    makePlain(item.text);
    // Trackers show titles and most fields as they were typed, so tags within them are meant as text.
    if (markup::isWholeHtml(item.name)) {
        makePlain(item.name);
    }
    for (Field& field : item.fields) {
        if (markup::isWholeHtml(field.value)) {
            makePlain(field.value);
        }
    }
    for (const auto& [applies, tally] :
         {std::pair(isMarked, &m_marked), {effects.struck, &m_struck}, {effects.raised, &m_raised}}) {
        if (applies) {
            tally->add(row.line);
        }
    }
    if (effects.struck && item.text.isEmpty()) {
        m_struckOut.insert(item.key.id);
    }
}

void MarkupRemover::report(Contents& contents) const {
    m_marked.report(Tr::plural("Turned the HTML or wiki markup of %Ln {item|items} into plain text", m_marked.count()),
                    contents.notes);
    m_struck.report(Tr::plural("Dropped struck or deleted text from %Ln {item|items}", m_struck.count()),
                    contents.notes);
    m_raised.report(Tr::plural("Wrote raised text as a power, such as 10^5, in %Ln {item|items}", m_raised.count()),
                    contents.notes);
    contents.struckOut.unite(m_struckOut);
}

} // namespace lw::requirements
