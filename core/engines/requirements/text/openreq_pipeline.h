#pragma once

#include "core/engines/requirements/text/pipeline.h"
#include "core/engines/requirements/text/string_table.h"

namespace lw::requirements {

/// The terms of OpenReq's similarity service: digits and most punctuation vanish, {…} becomes "code", words are
/// lower-cased and Porter-stemmed, and a stem that is a stop word is also joined to each of its neighbours.
class OpenReqPipeline : public TextPipeline {
public:
    std::vector<Term> terms(QStringView name, QStringView text, const Progress& progress) override;

private:
    struct Stem {
        QString text; ///< Empty for a stop word.
        bool joinsNeighbours = false;
    };

    const Stem& stemOf(QStringView word);

    StringTable m_words;
    std::vector<Stem> m_stems;
};

} // namespace lw::requirements
