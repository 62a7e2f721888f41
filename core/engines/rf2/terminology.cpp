#include "core/engines/rf2/terminology.h"

#include <algorithm>

namespace lw::rf2 {

const ConceptState* Terminology::find(Sctid id) const {
    const auto found = std::ranges::lower_bound(concepts, id, {}, &ConceptState::id);
    return found != concepts.end() && found->id == id ? &*found : nullptr;
}

QString Terminology::termOf(Sctid id) const {
    const auto found = std::ranges::lower_bound(terms, id, {}, &Term::id);
    if (found == terms.end() || found->id != id) {
        return {};
    }
    const std::size_t begin = found == terms.begin() ? 0 : std::prev(found)->end;
    return QString::fromUtf8(termTexts.data() + begin, qsizetype(found->end - begin));
}

Renaming Terminology::renamingOf(Sctid id) const {
    const auto found = renamings.find(id);
    return found == renamings.end() ? Renaming() : found->second;
}

} // namespace lw::rf2
