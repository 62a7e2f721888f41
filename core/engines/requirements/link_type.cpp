#include "core/engines/requirements/link_type.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <array>

namespace lw::requirements {
namespace {

struct BuiltInType {
    const char* name;
    const char* otherSpelling;
};

constexpr std::array builtInTypes{
    BuiltInType{QT_TRANSLATE_NOOP("lw::Tr", "similar"), ""},
    BuiltInType{QT_TRANSLATE_NOOP("lw::Tr", "duplicates"), "duplicate"},
    BuiltInType{QT_TRANSLATE_NOOP("lw::Tr", "refines"), "refine"},
    BuiltInType{QT_TRANSLATE_NOOP("lw::Tr", "requires"), "require"},
    BuiltInType{QT_TRANSLATE_NOOP("lw::Tr", "conflicts"), "conflict"},
};

} // namespace

LinkType::LinkType() : m_name(QStringLiteral("similar")) {}

LinkType::LinkType(const QString& name) : m_name(name.simplified()) {
    for (const BuiltInType& type : builtInTypes) {
        if (m_name.compare(QLatin1String(type.name), Qt::CaseInsensitive) == 0 ||
            m_name.compare(QLatin1String(type.otherSpelling), Qt::CaseInsensitive) == 0) {
            m_name = QLatin1String(type.name);
            return;
        }
    }
}

QList<LinkType> LinkType::builtIn() {
    return mapped(builtInTypes, [](const BuiltInType& type) { return LinkType(QLatin1String(type.name)); });
}

QString LinkType::label() const {
    for (const BuiltInType& type : builtInTypes) {
        if (m_name == QLatin1String(type.name)) {
            return Tr::tr(type.name);
        }
    }
    return m_name;
}

bool LinkType::mergesClusters() const {
    return m_name == u"similar" || m_name == u"duplicates";
}

} // namespace lw::requirements
