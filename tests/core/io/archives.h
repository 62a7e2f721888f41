#pragma once

#include <QByteArray>
#include <QList>

#include <optional>

namespace lw::test {

struct ZipMember {
    QByteArray name;
    QByteArray content;
    /// The unpacked size to state, if not the true one.
    std::optional<quint32> statedSize;
};

/// A zip archive with deflated members, built byte by byte so that it owes nothing to the library under test.
QByteArray zipOf(const QList<ZipMember>& members);

struct XlsxSheet {
    QByteArray name;
    /// The content of <sheetData>.
    QByteArray rows;
    bool hidden = false;
};

struct XlsxParts {
    QList<XlsxSheet> sheets;
    /// The content of <sst>, of <styleSheet>, and the attributes of <workbookPr>.
    QByteArray strings;
    QByteArray styles;
    QByteArray properties;
};

QByteArray xlsxOf(const XlsxParts& parts);
/// Rows of inline strings, from lines of values parted by "|".
QByteArray inlineRows(const QByteArray& lines);

} // namespace lw::test
