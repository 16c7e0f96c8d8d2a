"""Jupyter's own tests of the messaging protocol, given Java to run."""
import unittest

import jupyter_kernel_test


class Conformance(jupyter_kernel_test.KernelTests):
    kernel_name = "passbook"
    language_name = "java"
    file_extension = ".java"
    code_hello_world = 'System.out.println("hello, world");'
    code_stderr = 'System.err.println("oops");'
    code_generate_error = "throw new IllegalStateException();"
    code_execute_result = [{"code": "6 * 7", "result": "42"}]
    code_display_data = [{"code": "display(1)", "mime": "text/plain"}]
    code_inspect_sample = "Math.sqrt"
    code_history_pattern = "6 *7"
    supported_history_operations = ("tail", "range", "search")
    completion_samples = [{"text": "Math.sqr", "matches": {"sqrt("}}]
    complete_code_samples = ["1", "int a = 1; a++;"]
    incomplete_code_samples = ["int f() {", "1 +"]


if __name__ == "__main__":
    unittest.main()
