#include "core/engines/requirements/formats/item_markup.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

namespace lw::requirements {
namespace {

struct MarkupFound {
    bool isMarked = false;
    io::TextEffects effects;
};

markup::Syntax syntaxOf(const Records& records) {
    const auto hasHtml = [](const io::Row& row) {
        return std::ranges::any_of(row.cells, markup::isWholeHtml, &io::Cell::text);
    };
    const bool isHtml = records.syntax == markup::Syntax::Unknown && std::ranges::any_of(records.table.rows(), hasHtml);
    return isHtml ? markup::Syntax::Html : records.syntax;
}

MarkupFound makeItemPlain(Item& item, markup::Syntax syntax, const Location& location) {
    MarkupFound found;
    const auto makePlain = [&](QString& text) {
        const io::PlainText plain = markup::plainOf(text, syntax, location);
        if (plain.text != text) {
            text = plain.text.normalized(QString::NormalizationForm_C);
            found.effects.add(plain.effects);
            found.isMarked = true;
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
    return found;
}

} // namespace

void removeMarkup(std::vector<ItemRow>& items, const Records& records, Contents& contents, const Progress& progress) {
    constexpr std::size_t grain = 64;
    const markup::Syntax syntax = syntaxOf(records);
    std::vector<MarkupFound> found(items.size());
    progress.begin(Tr::tr("Reading items"), std::ssize(items));
    parallelFor(items.size(), grain, progress, [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            found[at] = makeItemPlain(items[at].item, syntax, records.table.locationOf(*items[at].row));
        }
    });
    io::Tally marked;
    io::Tally struck;
    io::Tally raised;
    for (std::size_t at = 0; at < items.size(); ++at) {
        const auto& [item, row] = items[at];
        io::TextEffects effects = records.effects.value(row - records.table.rows().data());
        effects.add(found[at].effects);
        for (const auto& [applies, tally] :
             {std::pair(found[at].isMarked, &marked), {effects.struck, &struck}, {effects.raised, &raised}}) {
            if (applies) {
                tally->add(row->line);
            }
        }
        if (effects.struck && item.text.isEmpty()) {
            contents.struckOut.insert(item.key.id);
        }
    }
    marked.report(Tr::plural("Turned the HTML or wiki markup of %Ln {item|items} into plain text", marked.count()),
                  contents.notes);
    struck.report(Tr::plural("Dropped struck or deleted text from %Ln {item|items}", struck.count()), contents.notes);
    raised.report(Tr::plural("Wrote raised text as a power, such as 10^5, in %Ln {item|items}", raised.count()),
                  contents.notes);
}

} // namespace lw::requirements
