#include "core/engines/requirements/item.h"

#include "core/base/passwords.h"
#include "core/base/shortened.h"

namespace lw::requirements {

QString Item::title() const {
    constexpr qsizetype longest = 200;
    const QString& full = name.isEmpty() ? text : name;
    // Once an address is cut short, nothing shows that part of it is a password.
    return shortened(full.size() <= longest ? full : withoutPasswords(full), longest).simplified();
}

QStringList Item::valuesOf(const QString& field) const {
    const auto is = [&](QStringView other) { return field.compare(other, Qt::CaseInsensitive) == 0; };
    QStringList values;
    if (is(u"id")) {
        values << key.id;
        if (const QString foreign = this->field(ownFields::foreignId); !foreign.isEmpty() && foreign != key.id) {
            values << foreign;
        }
    } else if (is(u"source")) {
        values << key.source;
    } else if (is(u"component")) {
        values = components;
    }
    for (const Field& further : fields) {
        if (is(further.name)) {
            values << further.value;
        }
    }
    return values;
}

QString Item::field(QAnyStringView column) const {
    for (const Field& each : fields) {
        if (QAnyStringView::equal(each.name, column)) {
            return each.value;
        }
    }
    return {};
}

} // namespace lw::requirements
