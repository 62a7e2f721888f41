#include "core/engines/rf2/row_table.h"

#include "core/base/large_array.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>

namespace lw::rf2 {

Sctid ConcreteValues::keyOf(std::string_view text) {
    const QByteArray digest = QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha1);
    return Sctid(qFromBigEndian<quint64>(digest.constData()) | concreteBit);
}

void ConcreteValues::add(std::string_view text) {
    const std::string& stored = m_texts.try_emplace(keyOf(text), text).first->second;
    if (stored != text) {
        throw Error(
            Tr::tr("The concrete values %1 and %2 have the same checksum, so Linkwright cannot tell them apart.")
                .arg(QString::fromStdString(stored), QString::fromUtf8(QByteArrayView(text))));
    }
}

void ConcreteValues::addAll(const ConcreteValues& others) {
    for (const auto& [key, text] : others.m_texts) {
        add(text);
    }
}

std::string_view ConcreteValues::operator[](Sctid key) const {
    const auto found = m_texts.find(key);
    return found == m_texts.end() ? std::string_view() : found->second;
}

QString ConcreteValues::spell(Sctid destination) const {
    return isConcrete(destination) ? QString::fromUtf8(QByteArrayView((*this)[destination])) : toText(destination);
}

Location RowTable::locationOf(const Row& row) const {
    return row.line == 0 ? Location() : Location{files[row.file].name, row.line};
}

bool RowTable::hasConcreteFile() const {
    return std::ranges::any_of(files, &RowFile::concrete);
}

void RowTable::expect(std::size_t more) {
    if (const std::size_t needed = rows.size() + more; needed > rows.capacity()) {
        // Room that is never written costs no memory, and spares a copy when a smaller file follows.
        reserveLarge(rows, needed + needed / 2);
    }
}

void RowTable::append(const RowTable& other) {
    expect(other.rows.size());
    for (Row row : other.rows) {
        row.file = quint16(row.file + files.size());
        rows.push_back(row);
    }
    files.insert(files.end(), other.files.begin(), other.files.end());
    values.addAll(other.values);
}

} // namespace lw::rf2
