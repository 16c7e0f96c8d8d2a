package passbook.run;

import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Method;
import passbook.graph.Types;

/**
 * Resolves constants and dynamic call sites. The JDK's own resolution would not do, since it takes
 * a notebook's class names for those of running classes.
 */
final class ConstantPool {
  private final Linker linker;
  private final Code user;

  ConstantPool(Linker linker, Code user) {
    this.linker = linker;
    this.user = user;
  }

  @Nullable Object resolve(@Nullable ConstantDesc constant) throws Throwable {
    if (constant instanceof String text) {
      return text.intern();
    } else if (constant instanceof ClassDesc type) {
      return linker.type(type.descriptorString());
    } else if (constant instanceof MethodTypeDesc type) {
      return linker.methodType(type.descriptorString());
    } else if (constant instanceof DirectMethodHandleDesc handle) {
      return handle(handle);
    } else if (constant instanceof DynamicConstantDesc<?> dynamic) {
      Class<?> type = linker.type(dynamic.constantType().descriptorString());
      Object value =
          bootstrap(
              dynamic.bootstrapMethod(), dynamic.constantName(), type, dynamic.bootstrapArgs());
      // A pattern switch names an enum's class this way, and looks for it by that name.
      return value instanceof ClassDesc named
          ? ClassDesc.ofDescriptor(linker.type(named.descriptorString()).descriptorString())
          : value;
    }
    return constant;
  }

  MethodHandle link(DynamicCallSiteDesc site) throws Throwable {
    DirectMethodHandleDesc method = (DirectMethodHandleDesc) site.bootstrapMethod();
    MethodType type = linker.methodType(site.invocationType().descriptorString());
    // The bootstrap method of a constant is told its class, and gives its value.
    if (method.invocationType().parameterList().indexOf(ConstantDescs.CD_Class) == 2) {
      Class<?> result = type.returnType();
      return MethodHandles.constant(
          result, bootstrap(method, site.invocationName(), result, site.bootstrapArgs()));
    }
    Object linked = bootstrap(method, site.invocationName(), type, site.bootstrapArgs());
    return ((java.lang.invoke.CallSite) linked).dynamicInvoker();
  }

  private Object bootstrap(
      DirectMethodHandleDesc method, String name, Object type, ConstantDesc[] constants)
      throws Throwable {
    List<@Nullable Object> arguments = new ArrayList<>(List.of(linker.lookup(user), name, type));
    for (ConstantDesc constant : constants) {
      arguments.add(resolve(constant));
    }
    return handle(method).invokeWithArguments(arguments);
  }

  private MethodHandle handle(DirectMethodHandleDesc handle) throws ReflectiveOperationException {
    String owner = Types.internalName(handle.owner().descriptorString());
    String name = handle.methodName();
    String type = handle.lookupDescriptor();
    return switch (handle.kind()) {
      case GETTER -> linker.getter(new Field(owner, name, type, false));
      case SETTER -> linker.setter(new Field(owner, name, type, false));
      case STATIC_GETTER -> linker.getter(new Field(owner, name, type, true));
      case STATIC_SETTER -> linker.setter(new Field(owner, name, type, true));
      case STATIC, INTERFACE_STATIC ->
          linker.handle(Detail.Dispatch.STATIC, new Method(owner, name, type, true), user);
      case VIRTUAL, INTERFACE_VIRTUAL ->
          linker.handle(Detail.Dispatch.VIRTUAL, new Method(owner, name, type, false), user);
      case SPECIAL, INTERFACE_SPECIAL, CONSTRUCTOR ->
          linker.handle(Detail.Dispatch.SPECIAL, new Method(owner, name, type, false), user);
    };
  }
}
