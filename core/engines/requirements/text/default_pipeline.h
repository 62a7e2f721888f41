#pragma once

#include "core/engines/requirements/text/pipeline.h"
#include "core/engines/requirements/text/stemmer.h"
#include "core/engines/requirements/text/string_table.h"

namespace lw::requirements {

/// Linkwright's own terms: each word (see WordScanner) and each part of an identifier such as getHTTPResponse2,
/// normalised, case-folded and stemmed. Single letters and digits are left out, and in English the stop words.
class DefaultPipeline : public TextPipeline {
public:
    /// One word, taken apart.
    struct Analysis {
        struct Stem {
            quint32 id = 0;      ///< In stems().
            qsizetype start = 0; ///< Within the word.
            qsizetype length = 0;
        };

        QString folded;
        std::vector<Stem> stems;
    };

    explicit DefaultPipeline(const QVariantMap& settings);

    std::vector<Term> terms(QStringView name, QStringView text, const Progress& progress) override;

    /// Valid until the next call.
    const Analysis& analyse(QStringView word);
    /// Every term so far.
    const StringTable& stems() const { return m_stems; }

private:
    void addStem(QStringView folded, qsizetype start, qsizetype length);
    void addParts(QStringView identifier, bool keepsPlaces, qsizetype wordLength);

    Stemmer m_stemmer;
    bool m_dropsStopWords;
    StringTable m_spellings;
    std::vector<quint32> m_stemOfSpelling;
    StringTable m_stems;
    Analysis m_analysis;
};

} // namespace lw::requirements
