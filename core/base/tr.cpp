#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace lw {

QString Tr::plural(const char* text, qint64 count) {
    static const QRegularExpression forms(R"(\{([^{|}]*)\|([^{|}]*)\})");
    const auto number = int(std::clamp<qint64>(count, 0, std::numeric_limits<int>::max()));
    return QCoreApplication::translate("lw::Tr", text, nullptr, number).replace(forms, count == 1 ? "\\1" : "\\2");
}

QString adviceFor(const QString& window, const QString& commandLine) {
    const QCoreApplication* program = QCoreApplication::instance();
    return program && program->inherits("QApplication") ? window : commandLine;
}

QString joinedAsList(const QStringList& phrases) {
    if (phrases.size() < 2) {
        return phrases.value(0);
    }
    return Tr::tr("%1 and %2").arg(phrases.first(phrases.size() - 1).join(", "), phrases.last());
}

} // namespace lw
