#pragma once

#include <QCoreApplication>

namespace lw {

/// The one translation context: every string that a user reads goes through Tr::tr() or Tr::plural().
struct Tr {
    /// Translates a text that depends on a count, which stands in it as %Ln. The English gives both forms in braces,
    /// the one for a count of 1 first: "%Ln {item was|items were} skipped."
    static QString plural(const char* text, qint64 count);

    Q_DECLARE_TR_FUNCTIONS(lw::Tr)
};

/// Returns the advice that suits the program which shows it: the window's names a control, and the other an option.
QString adviceFor(const QString& window, const QString& commandLine);

/// Joins phrases as a sentence lists them: "a, b and c".
QString joinedAsList(const QStringList& phrases);

} // namespace lw
