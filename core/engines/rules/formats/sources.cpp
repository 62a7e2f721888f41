#include "core/engines/rules/formats/sources.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input_file.h"

namespace lw::rules {

Source readSource(const QString& path) {
    QByteArray bytes;
    io::readText(path, {}, Progress(), [&](QByteArrayView piece) {
        if (bytes.append(piece).size() > limits::ruleTextBytes) {
            throw Error({path}, Tr::tr("is larger than the limit of %1 MiB for rules, patterns or functions.")
                                    .arg(limits::ruleTextBytes / limits::mebibyte));
        }
    });
    // The line end that reading adds.
    bytes.chop(1);
    return {path, QString::fromUtf8(bytes)};
}

Specification specificationOf(const Sources& sources, const Data& data, const ClassLoader& loadClass) {
    Specification specification{.rules = parseRules(sources.rules),
                                .patterns = parsePatterns(sources.patterns),
                                .predicates = {std::make_shared<Library>(parseFunctions(sources.functions))},
                                .kind = data.kind,
                                .tables = data.tables};
    specification.matchers = sources.matchers ? Functions{std::make_shared<Library>(parseFunctions(*sources.matchers))}
                                              : specification.predicates;
    if (!sources.predicateClass.isEmpty()) {
        specification.predicates.foreign = loadClass(sources.predicateClass, false);
    }
    if (!sources.matcherClass.isEmpty()) {
        specification.matchers.foreign = loadClass(sources.matcherClass, true);
    }
    return specification;
}

} // namespace lw::rules
