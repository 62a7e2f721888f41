#pragma once

#include <QString>

namespace lw::requirements {

/// The stem of a lower-case word by Porter's algorithm of 1980, in the variant of his own programs and of Lucene.
/// Snowball's "porter" follows the paper, which stems words of two letters and treats -bli and -logi otherwise.
QString porterStem(QStringView word);

} // namespace lw::requirements
