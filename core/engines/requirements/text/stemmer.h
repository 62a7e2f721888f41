#pragma once

#include "core/base/parameter.h"

#include <memory>

struct sb_stemmer;

namespace lw::requirements {

/// "language": one of Snowball's, or "none".
Parameter languageParameter();

/// Snowball's stemmer for one language. For one thread at a time.
class Stemmer {
public:
    /// One of languageParameter()'s choices. Throws Error if the installed Snowball lacks it.
    explicit Stemmer(const QString& language);

    /// The word must be in lower case.
    QString stem(QStringView word);

private:
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> m_snowball;
};

/// Whether the lower-case word is one of Lucene's 33 English stop words.
bool isEnglishStopWord(QStringView word);

} // namespace lw::requirements
