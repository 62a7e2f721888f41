#include "core/engines/graphs/formats/id_spellings.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace lw::graphs {
namespace {

/// The digits after the point or comma of an id such as 2.50; empty for any other.
std::string_view decimalsOf(std::string_view id) {
    const auto isDigits = [](std::string_view text) {
        return !text.empty() && std::ranges::all_of(text, [](char sign) { return sign >= '0' && sign <= '9'; });
    };
    id.remove_prefix(id.starts_with('-') ? 1 : 0);
    const auto point =
        std::size_t(std::ranges::find_if(id, [](char sign) { return sign == '.' || sign == ','; }) - id.begin());
    return point < id.size() && isDigits(id.substr(0, point)) && isDigits(id.substr(point + 1)) ? id.substr(point + 1)
                                                                                                : std::string_view();
}

/// Returns the whole number that an id such as 2.0 or 2E+00 spells, or nothing. Ids such as 1e5 are often hexadecimal.
std::string wholeNumberIn(std::string_view id) {
    if (id.find('+') != std::string_view::npos) {
        const std::optional<double> number = parseNumber(id);
        return number && *number == std::floor(*number) && std::abs(*number) < 1e15 ? spellNumber(*number) : "";
    }
    const std::size_t decimals = decimalsOf(id).size();
    return std::string(id.substr(0, decimals == 0 ? 0 : id.size() - decimals - 1));
}

bool hasFractions(const Graph& graph) {
    for (NodeIndex node = 0; node < graph.ids.size(); ++node) {
        if (decimalsOf(graph.ids[node]).find_first_not_of('0') != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

} // namespace

void refuseDecimalIds(const QString& path, const Graph& graph, const Graph& other) {
    for (NodeIndex node = 0; node < graph.ids.size(); ++node) {
        const std::string_view id = graph.ids[node];
        const std::string spelt = wholeNumberIn(id);
        const std::string_view whole = spelt;
        // An id that a graph has beside the whole number, or that both graphs have, is meant as it is spelt.
        if (whole.empty() || other.ids.find(whole) == none ||
            (&graph != &other && (other.ids.find(id) != none || graph.ids.find(whole) != none))) {
            continue;
        }
        if (hasFractions(graph) || hasFractions(other)) {
            return;
        }
        throw Error({path}, Tr::tr("has the id \"%1\", which is written as \"%2\" elsewhere. Save the ids as whole "
                                   "numbers or as text, so that each node has only one id.")
                                .arg(toQString(id), toQString(whole)));
    }
}

} // namespace lw::graphs
