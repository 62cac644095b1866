// A plug-in that uses the C++ layer reports to the process's error handler, and can be unloaded.

#include "../c/check.h"
#include <dlfcn.h>
#include <oxitween.hpp>
#include <string>

int main(int, char **arguments) {
    static int errors;
    oxt::ErrorHandler first = oxt::set_error_handler([](const oxt::Error &) { errors++; });
    for (const char *visibility : {"default", "hidden"}) {
        std::string path = std::string(arguments[0]) + "-" + visibility + ".so";
        void *plugin = dlopen(path.c_str(), RTLD_NOW);
        CHECK(plugin != nullptr);
        if (!plugin) continue;
        errors = 0;
        reinterpret_cast<void (*)()>(dlsym(plugin, "make_one_mistake"))();
        CHECK(errors == 1);
        CHECK(dlclose(plugin) == 0 && dlopen(path.c_str(), RTLD_NOW | RTLD_NOLOAD) == nullptr);
    }
    oxt::set_error_handler(nullptr);
    CHECK(oxt::set_error_handler(first) == nullptr && oxt::set_error_handler(first) == first);
    return finish("C++ plug-ins");
}
